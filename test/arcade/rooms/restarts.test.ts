import { expect, test } from "vitest";
import { STORES, scratchStore } from "../../support/needs.js";
import { members, play, resign } from "../../support/rooms.js";
import { checkedDiscord, spawnBot } from "../../support/world.js";

test.for(STORES)(
  "a pick outlives a kill in the middle of its turn, on %s",
  async (kind, context) => {
    const { folder, settings } = await scratchStore(context, kind);
    const world = await checkedDiscord();
    const bot = await spawnBot(world, folder, settings);
    const [ann, bob] = members(world, "ann", "bob");
    const board = await play("duel", [ann, bob]);
    await ann.press(board, "⬆️");
    await bot.stop("SIGKILL");
    await spawnBot(world, folder, settings);
    const next = await bob.press(board, "⬇️");
    expect(next.content).toMatch(/Turn 2 .*`1` ⬆️.* · `2` ⬇️/s);
    expect((await resign(bob, next)).content).toContain("rating 1662?");
  },
);

import { describe, expect, it } from "vitest";
import { careerKey, sessionKey } from "../../../src/arcade/records.js";
import { readRecord, transact } from "../../../src/store/transaction.js";
import { SERVER } from "../../support/member.js";
import {
  dieWith,
  openWorld,
  robotsAt,
  sessionOf,
} from "../../support/world.js";

function change({ bot }, key, how) {
  return transact(bot.arcade, SERVER, async (it) =>
    it.write(key, how(await it.read(key))),
  );
}

describe("a session", () => {
  it("of newer rules is refused, and left as it is", async (context) => {
    const world = await openWorld(context);
    const member = world.member();
    const board = await member.run("robots");
    await change(world, sessionKey(member.id, "robots"), (session) => ({
      ...session,
      play: { ...session.play, rulesVersion: session.play.rulesVersion + 1 },
    }));
    const saved = await sessionOf(member);
    const answers = [
      await member.press(board, "🎲"),
      await member.run("robots", { new: true }),
      await member.run("quit"),
    ];
    for (const { content } of answers) expect(content).toMatch(/newer Robo/);
    expect(await sessionOf(member)).toEqual(saved);
  });

  it("adds to a career that another game has changed", async (context) => {
    const world = await openWorld(context);
    for (const earlierGames of [0, 1]) {
      const member = world.member();
      if (earlierGames) await dieWith(member, 10);
      const board = await robotsAt(member, "P.O");
      const key = careerKey(member.id, "robots");
      await change(world, key, () => ({ games: 7, wins: 3, wrecked: 40 }));
      await member.press(board, "🎲");
      expect(await readRecord(world.bot.arcade, SERVER, key)).toEqual({
        games: 8,
        wins: 3,
        wrecked: 40,
      });
    }
  });
});

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { DAY_MS } from "../../src/arcade/calendar.js";
import { sessionKey } from "../../src/arcade/records.js";
import { collectUsage } from "../../src/ops/usage.js";
import { connectStore } from "../../src/store/open.js";
import { encode } from "../../src/store/record.js";
import { apply } from "../../src/store/store.js";
import { shell } from "../support/cli.js";
import { SERVER } from "../support/member.js";
import { STORES, scratchStore } from "../support/needs.js";
import { BOTLESS, openAgeingWorld } from "../support/retention.js";
import { DM, dieWith } from "../support/world.js";

async function emptyStore(context, kind) {
  const scratch = await scratchStore(context, kind);
  const store = await connectStore(scratch.options);
  const put = (key, value, ttl) =>
    apply(store, SERVER, [{ op: "put", key, text: encode(value), ttl }]);
  return { ...scratch, store, put };
}

describe.for(STORES)("stats on the %s store", (kind) => {
  it("counts what members did, beside the running bot", async (context) => {
    const world = await openAgeingWorld(context, kind);
    const [keen, idle, reader] = [1, 2, 3].map(() => world.member());
    for (const each of [keen, keen, keen.at(BOTLESS), keen.at(DM)])
      await dieWith(each, 10);
    await dieWith(keen, 10, "daily");
    await idle.run("roundup");
    await reader.run("help");
    await world.member().run("duel");
    await apply(world.bot.arcade.store, SERVER, [
      { op: "put", key: "career:1:robots", text: "garbage" },
    ]);
    const { run } = shell(world.folder);
    const json = await run("stats --json", "", world.settings);
    const census = JSON.parse(json.out);
    expect(census).toMatchObject({
      servers: { total: 3, withBot: 2 },
      members: { today: 3, thisWeek: 3 },
      games: { robots: 4, maze: 0, roundup: 0, daily: 1 },
    });
    expect(census.storeBytes).toBeGreaterThan(5000);
    expect(json.all).toContain("damaged record career:1:robots");
    const { code, out } = await run("stats", "", world.settings);
    expect(code).toBe(0);
    expect(out).toContain("3, of which 2 with the bot");
    expect(out).toContain("3 played today, 3 this week");
    expect(out).toMatch(/4 robots, 0 maze.*\n.* [1-9][\d,]* kB in /);
  });

  it("tells today from this week, and from last", async (context) => {
    const { store, put } = await emptyStore(context, kind);
    onTestFinished(() => store.close());
    // Noon on a Wednesday.
    vi.useFakeTimers({ toFake: ["Date"], now: Date.UTC(2026, 2, 4, 12) });
    onTestFinished(() => vi.useRealTimers());
    const daysAgo = { "1:maze": 0.4, "1:robots": 9, "2:maze": 0.6 };
    Object.assign(daysAgo, { "3:maze": 2.4, "4:maze": 2.6 });
    for (const [whose, days] of Object.entries(daysAgo)) {
      const { name, ttl } = sessionKey(...whose.split(":"));
      await put(name, {}, ttl - Math.round(days * DAY_MS));
    }
    const { members } = await collectUsage({ store });
    expect(members).toEqual({ today: 1, thisWeek: 3 });
  });

  it("refuses a store that is not there, and makes none", async (context) => {
    const { folder, settings } = await scratchStore(context, kind);
    const { code, out, all } = await shell(folder).run("stats", "", settings);
    expect([code, out]).toEqual([1, ""]);
    expect(all).toContain("There is no store");
    expect(existsSync(join(folder, "robotext.db"))).toBe(false);
  });
});

it("stats leaves even an expired record in the file", async (context) => {
  const { store, put, folder } = await emptyStore(context, "embedded");
  await put("session:2:maze", "just over", 1);
  await store.close();
  const [census] = await shell(folder).json("stats");
  expect(census.members).toEqual({ today: 0, thisWeek: 0 });
  const held = ["", "-wal"]
    .map((end) => join(folder, `robotext.db${end}`))
    .filter(existsSync)
    .map((file) => readFileSync(file, "latin1"));
  expect(held.join()).toContain("just over");
});

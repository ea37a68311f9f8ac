import { describe, expect, it } from "vitest";
import { until } from "../../../rig/child.js";
import { nextReminders } from "../../../src/arcade/servers/schedule.js";
import { STORES } from "../../support/needs.js";
import { current, members } from "../../support/rooms.js";
import { openWorld } from "../../support/world.js";
import { DAY, tryCard } from "./support.js";

const isEdit = ({ method, path }) =>
  method === "PATCH" && path.startsWith("/channels/");

async function withCard(context, kind) {
  const world = await openWorld(context, kind);
  const players = members(world, "Ann", "Bob", "Cy");
  const card = await players[0].run("challenge");
  const reminders = () => nextReminders(world.bot.arcade, 100);
  await until("the card's reminder", async () => (await reminders()).length);
  /** Plays a try, lets `wait` pass, and gives the card as it then is. */
  async function after(player, score, wait) {
    const before = JSON.stringify(await reminders());
    if (player) await tryCard(player, card, score);
    if (player && !world.calls.some((it) => isEdit(it) && world.sabotage(it)))
      await until(
        "a reminder",
        async () => JSON.stringify(await reminders()) !== before,
      );
    world.time += wait;
    await world.bot.poster.run();
    return current(world, card).content;
  }
  return { world, players, after, edits: () => world.calls.filter(isEdit) };
}

describe.for(STORES)("on %s, a challenge's card", (kind) => {
  it("shows results, at most once in five seconds", async (context) => {
    const { players, after, edits } = await withCard(context, kind);
    const [ann, bob] = players;
    expect(await after(ann, 30, 6000)).toContain("Ann · **30");
    expect(await after(bob, 70, 1000)).not.toContain("Bob");
    expect(await after(undefined, 0, 5000)).toContain("Bob · **70");
    expect(edits()).toHaveLength(2);
    expect(await after(undefined, 0, DAY)).toMatch(/Bob\*\* wins|🥇 Bob/);
    expect(edits()).toHaveLength(3);
  });

  it("costs one request if it cannot be edited", async (context) => {
    const { world, players, after, edits } = await withCard(context, kind);
    const refusal = { status: 403, body: { code: 50_001, message: "No" } };
    world.sabotage = (call) => (isEdit(call) ? refusal : undefined);
    for (const player of players) await after(player, 30, 70_000);
    await after(undefined, 0, DAY);
    expect(edits()).toHaveLength(1);
  });
});

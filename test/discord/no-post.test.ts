import { describe, expect, it } from "vitest";
import { GAMES_CHANNEL, SERVER } from "../support/member.js";
import { DM, dieWith, openWorld, rawContents } from "../support/world.js";

const THREAD = {
  id: "400000000000000005",
  server: SERVER,
  parent: GAMES_CHANNEL.id,
};
const BOTH = ["SendMessages", "SendMessagesInThreads"];

const run = (command, options) => (member) => member.run(command, options);
const pick = (maze) => async (member) => {
  // The menu is offered only while no maze is under way.
  await member.run("quit", { game: "maze" });
  return (await member.pickAndFollow(await member.run("maze"), maze)).board;
};

/** Each answer that is usually public, and an English word that it has. */
const ANSWERS = {
  "a board": [run("robots"), /Score/],
  "another game's board": [run("roundup"), /Score/],
  "a maze": [run("maze", { name: "01" }), /Moves/i],
  "a deferred board": [run("maze", { name: "random" }), /Moves/i],
  "a follow-up": [pick("02"), /Moves/i],
  "a deferred follow-up": [pick("random"), /Moves/i],
  "a table": [run("leaderboard"), /all time/i],
  "the winners": [run("winners"), /all time/i],
  "a replay": [
    async (member) => {
      await dieWith(member, 10);
      return member.run("replay");
    },
    /Score/,
  ],
  "a board from a replay": [
    async (member) => member.press(await member.run("replay"), "🎯"),
    /Score/,
  ],
};

describe("a member who may not post", () => {
  it("gets each public answer privately, in their language", async (t) => {
    const world = await openWorld(t);
    await world.admin.run("settings language", { language: "de" });
    const [free, muted] = [[], BOTH].map((denied) => world.member({ denied }));
    for (const [what, [ask, english]] of Object.entries(ANSWERS)) {
      const seenBy = async (member) => {
        const answer = await ask(member);
        return [what, answer.private, english.test(answer.content)];
      };
      expect(await seenBy(free)).toEqual([what, false, false]);
      expect(await seenBy(muted)).toEqual([what, true, true]);
    }
    const all = [...world.discord.messages.byId.values()];
    const theirs = all.filter(({ asker }) => asker.id === muted.id);
    expect(theirs.filter((it) => !it.private)).toEqual([]);
  });

  it("is told apart by the permission that the place needs", async (t) => {
    const world = await openWorld(t);
    const cases = [
      [{ denied: ["SendMessages"] }, true],
      [{ denied: ["SendMessagesInThreads"] }, false],
      [{ denied: ["SendMessages"], place: THREAD }, false],
      [{ denied: ["SendMessagesInThreads"], place: THREAD }, true],
      [{ denied: BOTH, admin: true }, true],
      [{ denied: BOTH, administrator: true }, false],
      [{ denied: BOTH, place: DM }, false],
    ];
    for (const [details, hidden] of cases) {
      const board = await world.member(details).run("robots");
      expect([details, board.private]).toEqual([details, hidden]);
    }
  });

  it("plays on where they were, but starts again in private", async (t) => {
    const member = (await openWorld(t)).member();
    const ended = await dieWith(member, 10);
    const daily = await member.run("daily");
    member.person.denied = BOTH;
    expect((await member.press(daily, "⏺️")).id).toBe(daily.id);
    expect((await member.press(ended, "🔁")).private).toBe(true);
  });

  it.for([
    [GAMES_CHANNEL, "the Send Messages permission"],
    [THREAD, "the Send Messages in Threads permission"],
  ])("is refused what is for others, losing nothing", async (row, t) => {
    const [place, cause] = row;
    const world = await openWorld(t);
    const member = world.member({ place });
    const daily = await dieWith(member, 10, "daily");
    const actions = [
      () => member.press(daily, "📣"),
      () => member.run("challenge"),
    ];
    await world.bot.uses.drain();
    const before = await rawContents(world.bot.arcade.store);
    member.person.denied = BOTH;
    for (const action of actions) {
      expect(await action(), String(action)).toMatchObject({
        private: true,
        content: expect.stringContaining(cause),
      });
    }
    expect(await rawContents(world.bot.arcade.store)).toEqual(before);
    member.person.denied = [];
    expect((await member.press(daily, "📣")).private).toBe(false);
  });
});

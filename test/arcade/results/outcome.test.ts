import { describe, expect, it } from "vitest";
import { resetTables } from "../../../src/arcade/moderation/scores.js";
import { opened, rank } from "../../store/opened.js";
import { dieWith, openWorld } from "../../support/world.js";

const scoreIn = (table) => ({ ...rank("m", 1), table });

describe("resetting a leaderboard", () => {
  it("spares one whose name only begins the same", async (context) => {
    const arcade = { ...(await opened(context, "embedded")), now: Date.now };
    await arcade.change(scoreIn("maze:hall:all"), scoreIn("maze:hall-2:all"));
    await resetTables(arcade, "s", "maze:hall");
    expect(await arcade.store.tables("s")).toEqual(["maze:hall-2:all"]);
  });

  it("takes a first score that lands meanwhile", async (context) => {
    const arcade = { ...(await opened(context, "embedded")), now: Date.now };
    const tables = arcade.store.tables.bind(arcade.store);
    arcade.store.tables = async (scope) => {
      const listed = await tables(scope);
      await arcade.change(scoreIn("maze:01:all"));
      return listed;
    };
    await resetTables(arcade, "s", "maze:01");
    expect(await tables("s")).toEqual([]);
  });
});

it("replays the game that ended last, of any kind", async (context) => {
  const member = (await openWorld(context)).member();
  await dieWith(member, 10);
  await member.press(await member.run("maze", { name: "01" }), "⏺️");
  await member.run("quit");
  expect(await member.text("replay")).toContain("**Maze**");
  await dieWith(member, 10);
  expect(await member.text("replay")).toContain("**Robots**");
});

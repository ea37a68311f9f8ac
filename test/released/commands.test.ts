import { expect, it } from "vitest";
import { openWorld } from "../support/world.js";
import { FIXTURES, readJson, spellings } from "./fixtures.js";

// For a new command, option or choice, run `npm run fixtures`.
it("registers every command that it ever had", async (context) => {
  const { discord } = await openWorld(context);
  expect(spellings(discord.commands).sort()).toEqual(
    readJson(FIXTURES, "commands.json"),
  );
});

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { makeReplay, rerun } from "../../src/engine/replay.js";
import { rerunShared } from "../../src/engine/shared-replay.js";
import { GAMES } from "../../src/games/index.js";
import { robots } from "../../src/games/robots/index.js";
import { SHARED_GAMES } from "../../src/games/shared/index.js";
import { shell } from "../support/cli.js";
import { block } from "../support/member.js";
import { openWorld, replayFile, robotsAt } from "../support/world.js";
import { FIXTURES, readJson } from "./fixtures.js";

const REPLAYS = join(FIXTURES, "replays");

// A failure here means that the rules have changed. If they were meant to,
// raise the game's rulesVersion and run `npm run fixtures`.
it.for([...GAMES, ...SHARED_GAMES])(
  "plays the golden replays of $id",
  (game) => {
    const folder = join(REPLAYS, `${game.id}-${game.rulesVersion}`);
    const files = readdirSync(folder);
    expect(files).not.toEqual([]);
    for (const file of files) {
      const golden = readJson(folder, file);
      const again = game.kind === "shared" ? rerunShared : rerun;
      const { play } = [...again(game, golden)].at(-1);
      const { result, lastBoard } = makeReplay(game, play);
      expect([result, lastBoard]).toEqual([golden.result, golden.lastBoard]);
    }
  },
);

it.for(readdirSync(REPLAYS))("opens a replay file of %s", async (version) => {
  const { run, write } = shell();
  const files = readdirSync(join(REPLAYS, version));
  const file = files.includes("hard.json") ? "hard.json" : files[0];
  const replay = readJson(REPLAYS, version, file);
  write("old.json", JSON.stringify(replay));
  const { code, out } = await run("replay old.json");
  expect([code, out.trim().split("\n").at(-1)]).toEqual([
    0,
    expect.stringContaining(`score ${replay.result.score},`),
  ]);
});

it("goes on with a live game when the rules version rises", async (context) => {
  const world = await openWorld(context);
  const member = world.member();
  const board = await robotsAt(member, "P...O");
  robots.rulesVersion++;
  onTestFinished(() => robots.rulesVersion--);
  const next = await member.press(board, "⏺️");
  expect(block(next)).toContain("P..O.");
  const posted = await member.press(await member.press(next, "🎲"), "🎞️");
  const data = await replayFile(member, posted);
  expect(JSON.parse(data).rulesVersion).toBe(robots.rulesVersion - 1);
});

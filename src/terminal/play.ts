import { writeFile } from "node:fs/promises";
import { UserError } from "../base/errors.js";
import type { Game } from "../engine/game.js";
import { titleOf } from "../engine/game.js";
import { progressOf } from "../engine/play.js";
import { makeReplay } from "../engine/replay.js";
import { Match } from "../match.js";
import type { MatchOptions } from "../match-options.js";
import { english } from "../text/say.js";
import { ask, hasFullScreen, isInteractive, type Question } from "./console.js";
import {
  type Driver,
  playAsJson,
  playAsText,
  playByKeys,
  playInRealtime,
} from "./drivers.js";
import { usingPath } from "./files.js";
import { type Parlour, settle } from "./results.js";
import { Sitting } from "./sitting.js";

export interface PlayOptions extends MatchOptions {
  readonly json?: boolean;
  readonly realtime?: boolean;
  /** Where to write the replay. */
  readonly save?: string;
}

/** Where the player wants to go after a game. */
export type Sequel = "again" | "done" | "menu";

const SEQUELS: ReadonlyMap<string, Sequel> = new Map([
  ["y", "again"],
  ["n", "done"],
  ["m", "menu"],
]);

export async function playUntilDone(
  parlour: Parlour,
  game: Game,
  options: PlayOptions,
): Promise<Sequel> {
  let sequel: Sequel = "again";
  while (sequel === "again") {
    await playOnce(parlour, game, options);
    sequel = (await ask(parlour.input, sequelQuestion())) ?? "done";
  }
  return sequel;
}

function sequelQuestion(): Question<Sequel> {
  const parse = (typed: string): Sequel | undefined =>
    SEQUELS.get(typed.toLowerCase());
  if (!isInteractive())
    return { prompt: "Play again? (y/n) ", parse, cure: "Type y or n." };
  return {
    prompt: "Play again? (y/n, m for menu) ",
    parse,
    cure: "Type y, n or m.",
    usual: "y",
  };
}

export async function playOnce(
  parlour: Parlour,
  game: Game,
  options: PlayOptions,
): Promise<void> {
  const drive = driverFor(game, options);
  const ranked = !options.realtime && options.board === undefined;
  const sitting = new Sitting(new Match(game.id, options), ranked);
  const began = performance.now();
  await drive(sitting, parlour.input);
  const seconds = Math.floor((performance.now() - began) / 1000);
  const { play, beforeHint } = sitting;
  const progress = progressOf(game, play);
  const finished = {
    game,
    settings: play.settings,
    options,
    progress,
    seconds,
    ranked,
    beforeHint,
  };
  if (!options.json) await settle(parlour, finished);
  const { save } = options;
  if (save)
    await usingPath(save, () =>
      writeFile(save, JSON.stringify(makeReplay(game, play))),
    );
}

function driverFor(game: Game, { json, realtime }: PlayOptions): Driver {
  if (realtime && !game.realtimePace) {
    throw new UserError(
      `${english(titleOf(game))} is played in turns. Leave out --realtime.`,
    );
  }
  if (realtime && (json || !hasFullScreen())) {
    throw new UserError(
      "--realtime needs a terminal (a TTY): no pipe, no --json, " +
        "and no TERM=dumb.",
    );
  }
  if (realtime) return playInRealtime;
  if (json) return playAsJson;
  return hasFullScreen() ? playByKeys : playAsText;
}

import { writeFile } from "node:fs/promises";
import { UserError } from "../base/errors.js";
import type { Game } from "../engine/game.js";
import { titleOf } from "../engine/game.js";
import { progressOf } from "../engine/play.js";
import { makeReplay } from "../engine/replay.js";
import { Match } from "../match.js";
import type { MatchOptions } from "../match-options.js";
import { english } from "../text/say.js";
import { ask, isInteractive } from "./console.js";
import {
  type Driver,
  playAsJson,
  playAsText,
  playByKeys,
  playInRealtime,
} from "./drivers.js";
import { usingPath } from "./files.js";
import { type Parlour, settle } from "./results.js";

export interface PlayOptions extends MatchOptions {
  readonly json?: boolean;
  readonly realtime?: boolean;
  /** Where to write the replay. */
  readonly save?: string;
}

const YES_OR_NO: ReadonlyMap<string, boolean> = new Map([
  ["y", true],
  ["n", false],
]);

export async function playUntilDone(
  parlour: Parlour,
  game: Game,
  options: PlayOptions,
): Promise<void> {
  const parse = (typed: string): boolean | undefined =>
    YES_OR_NO.get(typed.toLowerCase());
  do await playOnce(parlour, game, options);
  while (await ask(parlour.input, "Play again? (y/n) ", parse, "Type y or n."));
}

export async function playOnce(
  parlour: Parlour,
  game: Game,
  options: PlayOptions,
): Promise<void> {
  const drive = driverFor(game, options);
  const match = new Match(game.id, options);
  const began = performance.now();
  await drive(match, parlour.input);
  const seconds = Math.floor((performance.now() - began) / 1000);
  const { play } = Match.inspect(match);
  const progress = progressOf(game, play);
  const ranked = !options.realtime && options.board === undefined;
  const finished = {
    game,
    settings: play.settings,
    options,
    progress,
    seconds,
    ranked,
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
  if (realtime && (json || !isInteractive())) {
    throw new UserError(
      "--realtime needs a terminal (a TTY): no pipe, and no --json.",
    );
  }
  if (realtime) return playInRealtime;
  if (json) return playAsJson;
  return isInteractive() ? playByKeys : playAsText;
}

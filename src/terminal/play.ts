import { writeFile } from "node:fs/promises";
import { UserError } from "../base/errors.js";
import { type Game, titleOf } from "../engine/game.js";
import { makeReplay } from "../engine/replay.js";
import { Match } from "../match.js";
import type { MatchOptions } from "../match-options.js";
import { hasSound } from "../sound/soundtrack.js";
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
import { Sitting, type Terms } from "./sitting.js";
import { noSoundNotice, Speaker } from "./speaker.js";

export interface PlayOptions extends MatchOptions {
  readonly json?: boolean;
  readonly realtime?: boolean;
  readonly sound?: boolean;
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
  const match = new Match(game.id, options);
  const ranked = !options.realtime && options.board === undefined;
  const sound = options.sound ? await findSound(game) : {};
  const sitting = new Sitting(match, { ranked, ...sound });
  const began = performance.now();
  await drive(sitting, parlour.input);
  const seconds = Math.floor((performance.now() - began) / 1000);
  await sound.speaker?.finish();
  const { play, beforeHint } = sitting;
  const { json, save } = options;
  const finished = { game, play, options, seconds, ranked, beforeHint };
  if (!json) await settle(parlour, finished);
  if (save)
    await usingPath(save, () =>
      writeFile(save, JSON.stringify(makeReplay(game, play))),
    );
}

async function findSound(game: Game): Promise<Omit<Terms, "ranked">> {
  if (!hasSound(game)) {
    throw new UserError(
      `${english(titleOf(game))} has no sound. Leave out --sound.`,
    );
  }
  const speaker = await Speaker.find();
  if (speaker) return { speaker };
  const notice = noSoundNotice();
  console.error(notice);
  return { notice };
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

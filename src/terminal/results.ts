import { familyOf } from "../arcade/scores.js";
import {
  DEFAULT_DIFFICULTY,
  type Game,
  type Progress,
} from "../engine/game.js";
import type { Puzzle } from "../engine/puzzle.js";
import { freshSeed } from "../engine/random.js";
import { characters, count, printable } from "../engine/text.js";
import type { MatchOptions } from "../games/match-options.js";
import { againstPar } from "../views/legend.js";
import { ask, type Input, say } from "./console.js";
import type { LocalTables } from "./local-tables.js";
import { NAME_LENGTH } from "./winners.js";

export interface Parlour {
  readonly input: Input;
  readonly tables: LocalTables;
}

export interface Finished {
  readonly game: Game;
  readonly settings: unknown;
  readonly options: MatchOptions;
  readonly progress: Progress;
  readonly seconds: number;
  readonly ranked: boolean;
}

/** Says how a game ended, and puts it in the local table. */
export function settle(parlour: Parlour, finished: Finished): Promise<void> {
  const { status, ending } = finished.progress;
  say(`${status === "won" ? "You win!" : "Game over."} ${ending}`);
  return (finished.game.puzzles ? settleTime : settleScore)(parlour, finished);
}

async function settleScore(
  { tables }: Parlour,
  { game, progress, options, ranked }: Finished,
): Promise<void> {
  const { score, level } = progress;
  say(`Level ${level}, score ${score}.${ranked ? "" : " Unranked."}`);
  if (!ranked || score === 0) return;
  const variant = game.variants?.forDifficulty(
    options.difficulty ?? DEFAULT_DIFFICULTY,
  );
  const family = familyOf(
    game.id,
    `${variant}${options.guard ? " with guard" : ""}`,
  );
  const name =
    printable(process.env.USER ?? process.env.USERNAME ?? "") || "Player";
  const value = { name, session: freshSeed(), level };
  const { own, total } = await tables.record(family, {
    userId: name,
    value,
    measure: "points",
    amount: score,
  });
  const best =
    own?.session === value.session
      ? "A new personal best!"
      : `Your best is ${own?.amount}.`;
  say(`${best} Rank ${own?.rank} of ${total}.`);
}

async function settleTime(
  { input, tables }: Parlour,
  { game, settings, progress, seconds, ranked }: Finished,
): Promise<void> {
  const puzzle = settings as Puzzle;
  const { status, level, moves = 0 } = progress;
  if (status !== "won") return;
  say(
    `${count(moves, "move")} in ${seconds} s${againstPar(moves, puzzle.par)}.`,
  );
  const builtIn = [...(game.puzzles?.builtIn ?? [])];
  const variant = builtIn.find(
    ([, it]) => String(it.rows) === String(puzzle.rows),
  )?.[0];
  if (!variant || !ranked) return;
  const cure = `A name has 1 to ${NAME_LENGTH} printable characters.`;
  const name = await ask(
    input,
    `Your name (up to ${NAME_LENGTH} characters): `,
    parseName,
    cure,
  );
  if (name === undefined) return;
  const value = { name, session: freshSeed(), level, moves };
  const result = {
    userId: name,
    value,
    measure: "seconds",
    amount: seconds,
  } as const;
  const { own, total } = await tables.record(
    familyOf(game.id, variant),
    result,
  );
  const kept =
    own?.amount === seconds
      ? "That equals your best"
      : "You have a better time";
  const verdict =
    own?.session === value.session ? "A new record for you" : kept;
  say(`${verdict}: ${own?.amount} s. Rank ${own?.rank} of ${total}.`);
}

function parseName(typed: string): string | undefined {
  const name = typed.normalize();
  const { length } = characters(name);
  return length >= 1 && length <= NAME_LENGTH && printable(name) === name
    ? name
    : undefined;
}

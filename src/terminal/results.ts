import { type Entry, leaderboardId } from "../arcade/results/scores.js";
import type { RowValue } from "../arcade/shapes.js";
import { characters, printable } from "../base/strings.js";
import { DEFAULT_DIFFICULTY } from "../engine/difficulty.js";
import type { Game, Progress, PuzzleGame, ScoredGame } from "../engine/game.js";
import type { Puzzle } from "../engine/puzzle.js";
import { freshSeed } from "../engine/random.js";
import type { MatchOptions } from "../match-options.js";
import type { Page } from "../store/store.js";
import { english } from "../text/say.js";
import { runSummary } from "../views/legend.js";
import { ask, type Input, print } from "./console.js";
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
  const { status, ending = "" } = finished.progress;
  print(`${status === "won" ? "You win!" : "Game over."} ${english(ending)}`);
  const { game } = finished;
  return game.kind === "puzzle"
    ? settleTime(parlour, game, finished)
    : settleScore(parlour, game, finished);
}

async function settleScore(
  { tables }: Parlour,
  game: ScoredGame,
  { progress, options, ranked }: Finished,
): Promise<void> {
  const { score, level } = progress;
  print(`Level ${level}, score ${score}.${ranked ? "" : " Unranked."}`);
  if (!ranked || score === 0) return;
  const { difficulty = DEFAULT_DIFFICULTY, guard } = options;
  const rules = game.variants.forDifficulty(difficulty);
  const variant = `${rules}${guard ? " with guard" : ""}`;
  const name =
    printable(process.env.USER ?? process.env.USERNAME ?? "") || "Player";
  const row = { name, level, amount: score };
  const { own, total, isBest } = await record(tables, game, variant, row);
  const best = isBest ? "A new personal best!" : `Your best is ${own?.amount}.`;
  print(`${best} Rank ${own?.rank} of ${total}.`);
}

async function settleTime(
  { input, tables }: Parlour,
  game: PuzzleGame,
  { settings, progress, seconds, ranked }: Finished,
): Promise<void> {
  const puzzle = settings as Puzzle;
  const { status, level, moves = 0 } = progress;
  if (status !== "won") return;
  print(english(runSummary(moves, seconds, puzzle.par)));
  const builtIn = [...game.puzzles.builtIn];
  const variant = builtIn.find(
    ([, it]) => String(it.rows) === String(puzzle.rows),
  )?.[0];
  if (!variant || !ranked) return;
  const name = await askName(input);
  if (name === undefined) return;
  const row = { name, level, moves, amount: seconds };
  const { own, total, isBest } = await record(tables, game, variant, row);
  const kept =
    own?.amount === seconds
      ? "That equals your best"
      : "You have a better time";
  const verdict = isBest ? "A new record for you" : kept;
  print(`${verdict}: ${own?.amount} s. Rank ${own?.rank} of ${total}.`);
}

async function record(
  tables: LocalTables,
  game: Game,
  variant: string,
  { amount, ...details }: Omit<RowValue, "session"> & { amount: number },
): Promise<Page<Entry> & { isBest: boolean }> {
  const session = freshSeed();
  const page = await tables.record(leaderboardId(game.id, variant), {
    userId: details.name,
    value: { ...details, session },

    amount,
  });
  return { ...page, isBest: page.own?.session === session };
}

function askName(input: Input): Promise<string | undefined> {
  const question = `Your name (up to ${NAME_LENGTH} characters): `;
  const cure = `A name has 1 to ${NAME_LENGTH} printable characters.`;
  return ask(input, question, parseName, cure);
}

function parseName(typed: string): string | undefined {
  const name = typed.normalize();
  const { length } = characters(name);
  return length >= 1 && length <= NAME_LENGTH && printable(name) === name
    ? name
    : undefined;
}

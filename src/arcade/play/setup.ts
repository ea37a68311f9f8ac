import { UserError } from "../../base/errors.js";
import {
  DEFAULT_DIFFICULTY,
  DIFFICULTIES,
  type Game,
  puzzlesOf,
} from "../../engine/game.js";
import { type Puzzle, RANDOM_PUZZLE } from "../../engine/puzzle.js";
import type { Transaction } from "../../store/transaction.js";
import type { Arcade } from "../arcade.js";
import {
  labelOf,
  parsePuzzleVariant,
  puzzleVariant,
} from "../puzzles/library.js";
import { type ServerSettings, uploadKey } from "../records.js";
import { difficultyOf } from "../servers/settings.js";

/** All that fixes a game before its first move. */
export interface Setup {
  readonly game: Game;
  readonly variant: string;
  readonly title: string;
  readonly settings: unknown;
  readonly seed: string;
}

/** The variant that the server's difficulty stands for. */
export function serverVariant(settings: ServerSettings, game: Game): string {
  const difficulty = difficultyOf(settings, game);
  return (
    game.variants?.forDifficulty(difficulty) ??
    puzzleVariant(RANDOM_PUZZLE, difficulty)
  );
}

/** Such a variant is never ranked, and takes a worker to set up. */
export function isGenerated(variant: string): boolean {
  return parsePuzzleVariant(variant).name === RANDOM_PUZZLE;
}

export function variantSetup(game: Game, variant: string, seed: string): Setup {
  const settings = game.variants?.settings(variant);
  if (!game.variants || !settings) {
    throw new UserError(`${game.manual.title} has no such difficulty.`);
  }
  return {
    game,
    variant,
    title: game.variants.describe(variant),
    settings,
    seed,
  };
}

function puzzleSetup(
  game: Game,
  variant: string,
  puzzle: Puzzle,
  seed: string,
): Setup {
  const { name } = parsePuzzleVariant(variant);
  const title = labelOf({ name, title: puzzle.title });
  return { game, variant, title, settings: puzzle, seed };
}

export async function generatedSetup(
  arcade: Arcade,
  game: Game,
  variant: string,
  seed: string,
): Promise<Setup> {
  const { detail } = parsePuzzleVariant(variant);
  const difficulty =
    DIFFICULTIES.find((it) => it === detail) ?? DEFAULT_DIFFICULTY;
  const settings = await arcade.thinker.generate(game.id, difficulty, seed);
  return {
    game,
    variant,
    title: `${RANDOM_PUZZLE}, ${difficulty}`,
    settings,
    seed,
  };
}

/** Any variant but a generated one. */
export async function storedSetup(
  transaction: Transaction,
  game: Game,
  variant: string,
  seed: string,
): Promise<Setup> {
  if (game.variants) return variantSetup(game, variant, seed);
  const { builtIn, noun } = puzzlesOf(game);
  const puzzle = builtIn.get(variant);
  if (puzzle) return puzzleSetup(game, variant, puzzle, seed);
  const { name } = parsePuzzleVariant(variant);
  const upload = await transaction.read(uploadKey(game.id, name));
  if (upload?.variant === variant)
    return puzzleSetup(game, variant, upload.puzzle, seed);
  throw new UserError(
    `That ${noun} has been removed or replaced. Pick one with /${game.id}.`,
  );
}

/** The built-in puzzle after this one. */
export function nextPuzzle(game: Game, variant: string): string | undefined {
  const names = [...(game.puzzles?.builtIn.keys() ?? [])];
  return names.includes(variant)
    ? names[names.indexOf(variant) + 1]
    : undefined;
}

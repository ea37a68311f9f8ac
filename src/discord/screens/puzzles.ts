import { labelOf, matchPuzzles } from "../../arcade/puzzles/library.js";
import { winnersOf } from "../../arcade/puzzles/winners.js";
import { readCareer } from "../../arcade/results/history.js";
import type { PuzzleSummary } from "../../arcade/shapes.js";
import { shorten } from "../../base/strings.js";
import { facts, text } from "../../base/text.js";
import type { PuzzleGame } from "../../engine/game.js";
import { RANDOM_PUZZLE, starRow, starsFor } from "../../engine/puzzle.js";
import { say } from "../../text/say.js";
import { findablePuzzles } from "../puzzle-names.js";
import type { Request } from "../request.js";
import { type Choice, MAX_CHOICE_NAME, MAX_CHOICES } from "../screen.js";
import { hallFor } from "./winners.js";

export const RANDOM_CHOICE: Choice = {
  name: facts(RANDOM_PUZZLE, text("puzzle.random-choice")),
  value: RANDOM_PUZZLE,
};

export interface Listed {
  readonly puzzle: PuzzleSummary;
  /** The server's best time. */
  readonly seconds: number | undefined;
  /** The member's own. */
  readonly stars: number;
}

export async function withResults(
  request: Request,
  game: PuzzleGame,
  puzzles: readonly PuzzleSummary[],
): Promise<Listed[]> {
  const { arcade, visitor } = request;
  const hall = await hallFor(request, game, "all");
  const [career, tables] = await Promise.all([
    readCareer(arcade, visitor, game.id),
    Promise.all(puzzles.map((it) => winnersOf(hall, it, 0, 1, visitor.userId))),
  ]);
  return tables.map(({ puzzle, rows, own }) => {
    // A win from before stars were kept is known only by its row.
    const byRow = own?.moves ? starsFor(own.moves, puzzle.par) : 0;
    const stars = Math.max(career.stars?.[puzzle.variant] ?? 0, byRow);
    return { puzzle, seconds: rows[0]?.amount, stars };
  });
}

export function puzzleChoice(
  { language }: Request,
  game: PuzzleGame,
  { puzzle, seconds, stars }: Listed,
): Choice {
  const { name, width, height, par } = puzzle;
  const details = facts(
    starRow(stars),
    `${height} x ${width}`,
    text("puzzle.par", { par: par ?? text("puzzle.unknown-par") }),
    seconds === undefined
      ? text("puzzle.unbeaten")
      : text("puzzle.best", { seconds }),
  );
  const after = ` · ${say(language, details)}`;
  const label = say(language, labelOf(game, puzzle));
  return {
    name: shorten(label, MAX_CHOICE_NAME - after.length) + after,
    value: name,
  };
}

export async function suggestPuzzles(
  request: Request,
  game: PuzzleGame,
  option: string,
  wanted: (puzzle: PuzzleSummary) => boolean = () => true,
): Promise<Choice[]> {
  const all = await findablePuzzles(request, game);
  const matches = matchPuzzles(
    game,
    all.filter(wanted),
    request.text(option) ?? "",
  );
  const listed = await withResults(
    request,
    game,
    matches.slice(0, MAX_CHOICES),
  );
  return listed.map((it) => puzzleChoice(request, game, it));
}

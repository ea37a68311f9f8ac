import {
  labelOf,
  listPuzzles,
  matchPuzzles,
} from "../../arcade/puzzles/library.js";
import { winnersOf } from "../../arcade/puzzles/winners.js";
import type { PuzzleSummary } from "../../arcade/shapes.js";
import { shorten } from "../../base/strings.js";
import { facts, text } from "../../base/text.js";
import type { PuzzleGame } from "../../engine/game.js";
import { RANDOM_PUZZLE } from "../../engine/puzzle.js";
import { say } from "../../text/say.js";
import type { Request } from "../request.js";
import { type Choice, MAX_CHOICE_NAME, MAX_CHOICES } from "../screen.js";
import { hallFor } from "./winners.js";

export const RANDOM_CHOICE: Choice = {
  name: text("puzzle.random-choice"),
  value: RANDOM_PUZZLE,
};

/** Each puzzle with its size, par and best time. */
export function puzzleChoices(
  request: Request,
  game: PuzzleGame,
  puzzles: readonly PuzzleSummary[],
): Promise<Choice[]> {
  const hall = hallFor(request, game, "all");
  return Promise.all(
    puzzles.map(async (puzzle) => {
      const [best] = (await winnersOf(hall, puzzle, 0, 1)).rows;
      const { name, width, height, par } = puzzle;
      const details = facts(
        `${height} x ${width}`,
        text("puzzle.par", { par: par ?? text("puzzle.unknown-par") }),
        best
          ? text("puzzle.best", { seconds: best.amount })
          : text("puzzle.unbeaten"),
      );
      const after = ` · ${say(request.language, details)}`;
      const label = say(request.language, labelOf(game, puzzle));
      return {
        name: shorten(label, MAX_CHOICE_NAME - after.length) + after,
        value: name,
      };
    }),
  );
}

export async function suggestPuzzles(
  request: Request,
  game: PuzzleGame,
  option: string,
  wanted: (puzzle: PuzzleSummary) => boolean = () => true,
): Promise<Choice[]> {
  const all = await listPuzzles(request.arcade, request.visitor.scope, game);
  const matches = matchPuzzles(all.filter(wanted), request.text(option) ?? "");
  return puzzleChoices(request, game, matches.slice(0, MAX_CHOICES));
}

import {
  labelOf,
  listPuzzles,
  matchPuzzles,
} from "../../arcade/puzzles/library.js";
import { winnersOf } from "../../arcade/puzzles/winners.js";
import type { PuzzleSummary } from "../../arcade/records.js";
import { shorten } from "../../base/strings.js";
import type { Game } from "../../engine/game.js";
import { RANDOM_PUZZLE } from "../../engine/puzzle.js";
import type { Request } from "../request.js";
import { type Choice, MAX_CHOICE_NAME, MAX_CHOICES } from "../screen.js";
import { hallFor } from "./winners.js";

export const RANDOM_CHOICE: Choice = {
  name: `${RANDOM_PUZZLE} · freshly made, unranked`,
  value: RANDOM_PUZZLE,
};

/** Each puzzle with its size, par and best time. */
export function puzzleChoices(
  request: Request,
  game: Game,
  puzzles: readonly PuzzleSummary[],
): Promise<Choice[]> {
  const hall = hallFor(request, game, "all");
  return Promise.all(
    puzzles.map(async (puzzle) => {
      const [best] = (await winnersOf(hall, puzzle, 0, 1)).rows;
      const facts =
        ` · ${puzzle.height} x ${puzzle.width} · ` +
        `par ${puzzle.par ?? "unknown"}` +
        ` · ${best ? `best ${best.amount} s` : "no winner yet"}`;
      const label = shorten(labelOf(puzzle), MAX_CHOICE_NAME - facts.length);
      return { name: label + facts, value: puzzle.name };
    }),
  );
}

export async function suggestPuzzles(
  request: Request,
  game: Game,
  option: string,
  wanted: (puzzle: PuzzleSummary) => boolean = () => true,
): Promise<Choice[]> {
  const all = await listPuzzles(request.arcade, request.visitor.scope, game);
  const matches = matchPuzzles(all.filter(wanted), request.text(option) ?? "");
  return puzzleChoices(request, game, matches.slice(0, MAX_CHOICES));
}

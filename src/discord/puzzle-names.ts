import { type Findable, listPuzzles } from "../arcade/puzzles/library.js";
import type { PuzzleGame } from "../engine/game.js";
import { LANGUAGES } from "../text/catalogue.js";
import { say } from "../text/say.js";
import type { Request } from "./request.js";

/** The server's puzzles, under the titles that this member sees as well. */
export async function findablePuzzles(
  { arcade, visitor, language }: Request,
  game: PuzzleGame,
): Promise<Findable[]> {
  const { builtIn, titleOf } = game.puzzles;
  return (await listPuzzles(arcade, visitor.scope, game)).map((puzzle) => {
    const { variant, title } = puzzle;
    const shown = builtIn.has(variant) ? titleOf(variant) : title;
    return { ...puzzle, shownTitle: say(language, shown) };
  });
}

/** Each built-in puzzle's title and label, as any member might type them. */
export function builtInTitles({ puzzles }: PuzzleGame): string[] {
  return [...puzzles.builtIn.keys()].flatMap((name) =>
    LANGUAGES.flatMap((language) => {
      const title = say(language, puzzles.titleOf(name));
      return [title, `${name} ${title}`];
    }),
  );
}

import type { Board, Card } from "../engine/board.js";
import { sizeOf } from "../engine/grid.js";
import type { Language } from "../text/catalogue.js";
import { say } from "../text/say.js";
import { framed } from "./frame.js";

/** The card, centred in the board's frame. */
export function cardRows(
  { art, body }: Card,
  board: Board,
  language: Language,
): readonly string[] {
  const { width, height } = sizeOf(board.rows);
  const filled = [art, "", ...say(language, body).split("\n")];
  const above = Math.floor((height - filled.length) / 2);
  const rows = board.rows.map((_, row) => {
    const line = filled[row - above] ?? "";
    const indent = Math.max(Math.floor((width - line.length) / 2), 0);
    return (" ".repeat(indent) + line).padEnd(width);
  });
  return framed({ ...board, rows });
}

export function cardInWords({ body }: Card, language: Language): string {
  return say(language, body).replace(/\s+/g, " ");
}

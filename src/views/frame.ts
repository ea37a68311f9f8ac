import type { Board } from "../engine/board.js";

/**
 * The board's lines, with its border. `decorate` may add colour to each row.
 */
export function framed(
  { rows, border }: Board,
  decorate?: (row: string, y: number) => string,
): readonly string[] {
  const inner = decorate ? rows.map(decorate) : rows;
  if (!border) return inner;
  const { top, bottom, left, right } = border;
  const sided =
    left || right
      ? inner.map((row, y) => (left?.[y] ?? "") + row + (right?.[y] ?? ""))
      : inner;
  return [top, ...sided, bottom].filter((line) => line !== "");
}

import type { Board, Glyph, Legend, Role } from "../engine/board.js";
import {
  COMPASS,
  cellsShowing,
  movesApart,
  type Point,
} from "../engine/grid.js";

export interface Sighting extends Point {
  readonly glyph: Glyph;
}

/** Everything on the board that has a role, nearest the player first. */
export function sightings(
  { rows, focus }: Board,
  legend: Legend,
  role: Role,
): Sighting[] {
  const found: Sighting[] = [];
  for (const [character, glyph] of Object.entries(legend)) {
    if (glyph.role !== role) continue;
    for (const [y, row] of rows.entries()) {
      for (const x of cellsShowing(row, character)) found.push({ x, y, glyph });
    }
  }
  return found.sort((a, b) => movesApart(a, focus) - movesApart(b, focus));
}

/** Such as "3 north 5 east". */
export function directions(from: Point, to: Point): string {
  const down = to.y - from.y;
  const across = to.x - from.x;
  const parts = [
    down && `${Math.abs(down)} ${down < 0 ? COMPASS.n : COMPASS.s}`,
    across && `${Math.abs(across)} ${across < 0 ? COMPASS.w : COMPASS.e}`,
  ];
  return parts.filter(Boolean).join(" ");
}

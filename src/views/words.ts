import type { Board, Legend, Role } from "../engine/board.js";
import {
  COMPASS,
  DIRECTIONS,
  movesApart,
  OFFSETS,
  sizeOf,
} from "../engine/grid.js";
import { directions, type Sighting, sightings } from "./sightings.js";

const GROUPS: readonly { role: Role; heading: string; most: number }[] = [
  { role: "threat", heading: "Threats", most: 6 },
  { role: "goal", heading: "Goals", most: 6 },
  { role: "obstacle", heading: "Obstacles", most: 4 },
];

/** The board for a screen reader: enough to play by, nearest things first. */
export function inWords(board: Board, legend: Legend): string[] {
  const { width, height } = sizeOf(board.rows);
  const { x, y } = board.focus;
  const lines = [
    `You are in row ${y + 1} of ${height}, column ${x + 1} of ${width}.`,
    surroundings(board, legend),
  ];
  for (const { role, heading, most } of GROUPS) {
    const seen = sightings(board, legend, role).filter(
      // Obstacles that touch the player are in the line above.
      (it) => role !== "obstacle" || movesApart(it, board.focus) > 1,
    );
    if (seen.length === 0) continue;
    const nearest = oneOfEachKind(seen, most).map(
      (it) => `${it.glyph.name}, ${directions(board.focus, it)}`,
    );
    const rest = seen.length - nearest.length;
    lines.push(
      `${heading}: ` +
        `${nearest.join("; ")}${rest > 0 ? `; and ${rest} more` : ""}.`,
    );
  }
  return lines;
}

/** The nearest few, and past them the nearest of any kind not yet named. */
function oneOfEachKind(seen: readonly Sighting[], most: number): Sighting[] {
  const named = new Set<string>();
  return seen.filter(({ glyph }, index) => {
    const wanted = index < most || !named.has(glyph.name);
    named.add(glyph.name);
    return wanted;
  });
}

function surroundings({ rows, focus }: Board, legend: Legend): string {
  const touching = DIRECTIONS.flatMap((way) => {
    const character =
      rows[focus.y + OFFSETS[way].y]?.[focus.x + OFFSETS[way].x];
    if (character === undefined) return [`the edge ${COMPASS[way]}`];
    const glyph = legend[character];
    return glyph && glyph.role !== "scenery"
      ? [`${glyph.name} ${COMPASS[way]}`]
      : [];
  });
  return `Next to you: ${touching.join("; ") || "nothing"}.`;
}

import type { Text } from "../base/text.js";
import { joined, text } from "../base/text.js";
import type { Board, Legend } from "../engine/board.js";
import { compass } from "../engine/controls.js";
import { DIRECTIONS, movesApart, OFFSETS, sizeOf } from "../engine/grid.js";
import { directions, type Sighting, sightings } from "./sightings.js";

const GROUPS = [
  { role: "threat", most: 6 },
  { role: "goal", most: 6 },
  { role: "obstacle", most: 4 },
] as const;

/** The board for a screen reader: enough to play by, nearest things first. */
export function inWords(board: Board, legend: Legend): Text[] {
  const { width, height } = sizeOf(board.rows);
  const { x, y } = board.focus;
  const sentences = [
    text("words.position", { row: y + 1, height, column: x + 1, width }),
    surroundings(board, legend),
  ];
  for (const { role, most } of GROUPS) {
    const seen = sightings(board, legend, role).filter(
      // Obstacles that touch the player are in the line above.
      (it) => role !== "obstacle" || movesApart(it, board.focus) > 1,
    );
    if (seen.length === 0) continue;
    const nearest = oneOfEachKind(seen, most).map((it) =>
      text("words.sighting", {
        thing: text(it.glyph.name),
        way: directions(board.focus, it),
      }),
    );
    const rest = seen.length - nearest.length;
    const things = joined("; ", [
      ...nearest,
      rest > 0 && text("words.more", { count: rest }),
    ]);
    sentences.push(text(`words.all.${role}`, { things }));
  }
  return sentences;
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

function surroundings({ rows, focus }: Board, legend: Legend): Text {
  const touching = DIRECTIONS.flatMap((way) => {
    const character =
      rows[focus.y + OFFSETS[way].y]?.[focus.x + OFFSETS[way].x];
    if (character === undefined)
      return [text("words.edge", { way: compass(way) })];
    const glyph = legend[character];
    return glyph && glyph.role !== "scenery"
      ? [text("words.beside", { thing: text(glyph.name), way: compass(way) })]
      : [];
  });
  if (touching.length === 0) return text("words.alone");
  return text("words.touching", { things: joined("; ", touching) });
}

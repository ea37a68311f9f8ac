import type { Text } from "../base/text.js";
import { facts, spaced, text } from "../base/text.js";
import type { Board, Legend } from "../engine/board.js";
import { type Point, type Size, sizeOf } from "../engine/grid.js";
import { directions, sightings } from "./sightings.js";

/** Phones wrap a code block at about this width. */
export const PHONE: Size = { width: 28, height: 20 };

export interface Window {
  readonly board: Board;
  /** What lies outside it. */
  readonly captions: readonly Text[];
}

interface Edge {
  readonly arrow: string;
  /** Whether the board goes on past this edge. */
  readonly open: boolean;
  hides(point: Point): boolean;
}

const GOALS_POINTED_OUT = 2;

/** The part of the board around the player, at most `limit` in size. */
export function windowOn(board: Board, legend: Legend, limit: Size): Window {
  const whole = sizeOf(board.rows);
  if (whole.width <= limit.width && whole.height <= limit.height) {
    return { board, captions: [] };
  }
  const [left, right] = span(board.focus.x, whole.width, limit.width);
  const [top, bottom] = span(board.focus.y, whole.height, limit.height);
  const edges: Edge[] = [
    { arrow: "⬅️", open: left > 0, hides: ({ x }) => x < left },
    { arrow: "⬆️", open: top > 0, hides: ({ y }) => y < top },
    { arrow: "⬇️", open: bottom < whole.height, hides: ({ y }) => y >= bottom },
    { arrow: "➡️", open: right < whole.width, hides: ({ x }) => x >= right },
  ];
  const crop = (row: string): string => row.slice(left, right);
  const { border, focus } = board;
  return {
    board: {
      rows: board.rows.slice(top, bottom).map(crop),
      focus: { x: focus.x - left, y: focus.y - top },
      border: border && { top: crop(border.top), bottom: crop(border.bottom) },
    },
    captions: [
      threatsBeyond(board, legend, edges),
      ...goalsBeyond(board, legend, edges),
    ],
  };
}

function span(centre: number, whole: number, limit: number): [number, number] {
  const length = Math.min(whole, limit);
  const wanted = centre - Math.floor(length / 2);
  const start = Math.min(Math.max(wanted, 0), whole - length);
  return [start, start + length];
}

function threatsBeyond(
  board: Board,
  legend: Legend,
  edges: readonly Edge[],
): Text {
  const threats = sightings(board, legend, "threat");
  const counts = edges
    .filter((edge) => edge.open)
    .map((edge) => spaced(edge.arrow, threats.filter(edge.hides).length));
  const kind = Object.values(legend).find(({ role }) => role === "threat");
  return text("view.out-of-sight", {
    shape: kind?.shape ?? "",
    counts: facts(...counts),
  });
}

function goalsBeyond(
  board: Board,
  legend: Legend,
  edges: readonly Edge[],
): Text[] {
  return sightings(board, legend, "goal")
    .filter((goal) => edges.some((edge) => edge.hides(goal)))
    .slice(0, GOALS_POINTED_OUT)
    .map((goal) =>
      text("view.goal-beyond", {
        shape: goal.glyph.shape,
        thing: text(goal.glyph.name),
        way: directions(board.focus, goal),
      }),
    );
}

import { facts, markup, spaced, type Text, text } from "../base/text.js";
import type { Board, Border, Legend } from "../engine/board.js";
import { type Point, type Size, sizeOf } from "../engine/grid.js";
import { type BoardItem, directions, findItems } from "./items.js";

/** Phones wrap a code block at about this width. */
export const PHONE: Size = { width: 28, height: 20 };

export interface BoardWindow {
  readonly board: Board;
  /**
   * Describes what is cropped. The number of lines does not change with a move.
   */
  readonly captions: readonly Text[];
}

/** The cells that a window shows along one axis, of `whole` in all. */
interface Range {
  readonly from: number;
  readonly to: number;
  readonly whole: number;
}

interface WindowEdge {
  readonly arrow: string;
  /** Whether the board goes on past this edge. */
  readonly open: boolean;
  hides(point: Point): boolean;
}

const GOALS_POINTED_OUT = 2;
/** The two lines of edge marks, one on each side. */
const MARKS = 2;
const WALL = { across: "-", down: "|" } as const;

/**
 * The part of the board around the player, at most `limit` in size, apart
 * from the top and bottom of the board's own border.
 */
export function windowOn(
  board: Board,
  legend: Legend,
  limit: Size,
): BoardWindow {
  const { width, height } = sizeOf(board.rows);
  if (width <= limit.width && height <= limit.height) {
    return { board, captions: [] };
  }
  const { border, focus } = board;
  const across = visibleRange(focus.x, width, limit.width, MARKS);
  const down = visibleRange(focus.y, height, limit.height, border ? 0 : MARKS);
  const edges = edgesOf(across, down);
  const rows = board.rows.slice(down.from, down.to);
  return {
    board: {
      rows: rows.map((row) => row.slice(across.from, across.to)),
      focus: { x: focus.x - across.from, y: focus.y - down.from },
      border: markedBorder(border, across, down),
    },
    captions: [
      threatsBeyond(board, legend, edges),
      ...goalsBeyond(board, legend, edges),
    ],
  };
}

function visibleRange(
  centre: number,
  whole: number,
  limit: number,
  marks: number,
): Range {
  const length = whole <= limit ? whole : Math.max(limit - marks, 1);
  const wanted = centre - Math.floor(length / 2);
  const from = Math.min(Math.max(wanted, 0), whole - length);
  return { from, to: from + length, whole };
}

function isCropped({ from, to, whole }: Range): boolean {
  return to - from < whole;
}

function edgesOf(across: Range, down: Range): WindowEdge[] {
  const { from: left, to: right } = across;
  const { from: top, to: bottom } = down;
  return [
    { arrow: "⬅️", open: left > 0, hides: ({ x }) => x < left },
    { arrow: "⬆️", open: top > 0, hides: ({ y }) => y < top },
    { arrow: "⬇️", open: bottom < down.whole, hides: ({ y }) => y >= bottom },
    { arrow: "➡️", open: right < across.whole, hides: ({ x }) => x >= right },
  ];
}

/** Arrowheads where the board goes on, and a line where it ends. */
function markedBorder(
  own: Border | undefined,
  across: Range,
  down: Range,
): Border {
  const width = across.to - across.from;
  const corner = isCropped(across) ? " " : "";
  const wall = isCropped(down) ? WALL.across.repeat(width) : "";
  const lid = (open: boolean, head: string, line?: string): string => {
    const closed = line?.slice(across.from, across.to) ?? wall;
    const drawn = open ? "".padEnd(width, `${head} `) : closed;
    return drawn && corner + drawn + corner;
  };
  const side = (open: boolean, head: string): string =>
    corner && (open ? head : WALL.down).repeat(down.to - down.from);
  return {
    top: lid(down.from > 0, "^", own?.top),
    bottom: lid(down.to < down.whole, "v", own?.bottom),
    left: side(across.from > 0, "<"),
    right: side(across.to < across.whole, ">"),
  };
}

function threatsBeyond(
  board: Board,
  legend: Legend,
  edges: readonly WindowEdge[],
): Text {
  const threats = findItems(board, legend, "threat");
  const counts = edges
    .filter((edge) => edge.open)
    .map((edge) => spaced(edge.arrow, tally(threats.filter(edge.hides))));
  const kind = Object.values(legend).find(({ role }) => role === "threat");
  return text("view.out-of-sight", {
    shape: kind?.shape ?? "",
    counts: facts(...counts),
  });
}

/** Each kind by its character on the board, such as "2×F 3×O". */
function tally(threats: readonly BoardItem[]): Text {
  const kinds = new Map<string, number>();
  for (const { character } of threats) {
    kinds.set(character, (kinds.get(character) ?? 0) + 1);
  }
  const counts = [...kinds].sort().map(([it, count]) => `${count}×${it}`);
  return markup(counts.join(" ") || "0");
}

/** One line in a game that has goals, even when all are in sight. */
function goalsBeyond(
  board: Board,
  legend: Legend,
  edges: readonly WindowEdge[],
): Text[] {
  const kind = Object.values(legend).find(({ role }) => role === "goal");
  if (!kind) return [];
  const hidden = findItems(board, legend, "goal")
    .filter((goal) => edges.some((edge) => edge.hides(goal)))
    .slice(0, GOALS_POINTED_OUT)
    .map((goal) =>
      text("view.goal-beyond", {
        shape: goal.glyph.shape,
        thing: text(goal.glyph.name),
        way: directions(board.focus, goal),
      }),
    );
  const none = text("view.no-goal-beyond", { shape: kind.shape });
  return [hidden.length > 0 ? facts(...hidden) : none];
}

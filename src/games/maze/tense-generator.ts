import type { Difficulty } from "../../engine/difficulty.js";
import {
  type Cell,
  type Layer,
  movesApart,
  paint,
  pointOf,
  type Size,
} from "../../engine/grid.js";
import { makePuzzle, type Puzzle } from "../../engine/puzzle.js";
import type { Random } from "../../engine/random.js";
import { GLYPHS, mazeOf } from "./maze.js";
import { solve } from "./solver.js";
import { MIN_TENSION, tensionOf } from "./tension.js";
import { walkingDistances } from "./walk.js";

interface Recipe extends Size {
  readonly robots: number;
  readonly fences: number;
  readonly posts: number;
  /** The moves that the best win should need beyond a plain walk. */
  readonly detour: number;
}

/** What stays put while the pieces come and go. */
interface Yard extends Size {
  readonly player: Cell;
  readonly gate: Cell;
  readonly inside: readonly Cell[];
  /** Where a piece may stand: not close to the player. */
  readonly open: readonly Cell[];
}

interface Piece {
  readonly glyph: string;
  readonly cell: Cell;
}

/** Glyphs to add before the pieces are shifted about, and after. */
interface Stock {
  readonly early: string;
  readonly late: string;
}

/** A tense maze, with its shortest win. */
interface Draft {
  readonly pieces: readonly Piece[];
  readonly rows: readonly string[];
  readonly solution: string;
  readonly detour: number;
}

const MEDIUM: Recipe = {
  width: 20,
  height: 10,
  robots: 7,
  fences: 10,
  posts: 4,
  detour: 2,
};

const RECIPES: Readonly<Record<Difficulty, Recipe>> = {
  classic: MEDIUM,
  easy: { width: 14, height: 8, robots: 3, fences: 5, posts: 2, detour: 1 },
  medium: MEDIUM,
  hard: { width: 24, height: 12, robots: 11, fences: 14, posts: 5, detour: 3 },
  nightmare: {
    width: 28,
    height: 14,
    robots: 16,
    fences: 18,
    posts: 6,
    detour: 3,
  },
};

const CLEARANCE = 2;
/** A piece that fits in none of this many places is left out. */
const TRIES_PER_PIECE = 12;
/** After this many, the most devious maze so far will do. */
const SHIFTS = 600;
const EARLY_ROBOTS = 6;
const BUDGET_PER_DRAFT = 60_000;

/**
 * A maze in which a robot is alive for most of the shortest win. Scattering
 * pieces almost never makes one, so this starts from a bare chase, which is
 * tense, and takes only the changes that keep it so.
 */
export function generateTenseMaze(
  difficulty: Difficulty,
  random: Random,
): Puzzle {
  const recipe = RECIPES[difficulty];
  const yard = layYard(recipe, random);
  let draft = bareChase(yard, random);
  const stock = stockOf(recipe);
  for (const glyph of stock.early) draft = addPiece(yard, draft, glyph, random);
  for (let done = 0; done < SHIFTS && draft.detour < recipe.detour; done++) {
    draft = shiftPiece(yard, draft, random);
  }
  for (const glyph of stock.late) draft = addPiece(yard, draft, glyph, random);
  return makePuzzle("Uncharted", draft.rows, draft.solution);
}

/** The player leads a robot at the west fence by enough for the detour. */
function layYard({ width, height, detour }: Recipe, random: Random): Yard {
  const size = { width, height };
  const innerRow = (): Cell => (1 + random.below(height - 2)) * width;
  const player = innerRow() + 1 + CLEARANCE + detour;
  const gate = innerRow() + width - 1;
  const start = pointOf(size, player);
  const inside: Cell[] = [];
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1; x < width - 1; x++) inside.push(y * width + x);
  }
  const open = inside.filter(
    (cell) => movesApart(pointOf(size, cell), start) > CLEARANCE,
  );
  return { ...size, player, gate, inside, open };
}

/** One robot behind the player: it has nothing to hit, and never gains. */
function bareChase(yard: Yard, random: Random): Draft {
  const behind = yard.open.filter((cell) => pointOf(yard, cell).x === 1);
  const pieces = [{ glyph: GLYPHS.robot, cell: random.pick(behind) }];
  const draft = tenseDraft(yard, pieces);
  if (!draft) throw new RangeError("The yard is too short for a chase");
  return draft;
}

/** The glyphs to add to a bare chase. Robots slow the search: most wait. */
function stockOf({ fences, posts, robots }: Recipe): Stock {
  const late = Math.max(0, robots - EARLY_ROBOTS);
  return {
    early:
      GLYPHS.fence.repeat(fences) +
      GLYPHS.post.repeat(posts) +
      GLYPHS.robot.repeat(robots - late - 1),
    late: GLYPHS.robot.repeat(late),
  };
}

function addPiece(
  yard: Yard,
  draft: Draft,
  glyph: string,
  random: Random,
): Draft {
  for (const cell of random.take(freeCells(yard, draft), TRIES_PER_PIECE)) {
    const next = tenseDraft(yard, [...draft.pieces, { glyph, cell }]);
    if (next && next.detour >= draft.detour) return next;
  }
  return draft;
}

/** Moves one piece, if that spoils the best win and leaves none simpler. */
function shiftPiece(yard: Yard, draft: Draft, random: Random): Draft {
  const chosen = random.pick(draft.pieces);
  const cell = random.pick(freeCells(yard, draft));
  const pieces = draft.pieces.map((piece) =>
    piece === chosen ? { ...piece, cell } : piece,
  );
  const stillWins = tensionOf(draw(yard, pieces), draft.solution) !== undefined;
  const next = stillWins ? undefined : tenseDraft(yard, pieces);
  return next && next.detour >= draft.detour ? next : draft;
}

function freeCells({ open }: Yard, { rows }: Draft): Cell[] {
  const drawing = rows.join("");
  return open.filter((cell) => drawing[cell] === GLYPHS.floor);
}

function tenseDraft(yard: Yard, pieces: readonly Piece[]): Draft | undefined {
  const rows = draw(yard, pieces);
  const { solution, provenShortest } = solve(rows, BUDGET_PER_DRAFT);
  if (!solution || !provenShortest) return undefined;
  if ((tensionOf(rows, solution) ?? 0) < MIN_TENSION) return undefined;
  const walk = walkingDistances(mazeOf(rows))[yard.player] ?? 0;
  return { pieces, rows, solution, detour: solution.length - walk };
}

function draw(yard: Yard, pieces: readonly Piece[]): string[] {
  return paint(yard, GLYPHS.fence, [
    [GLYPHS.floor, yard.inside],
    ...pieces.map(({ glyph, cell }): Layer => [glyph, [cell]]),
    [GLYPHS.portal, [yard.gate]],
    [GLYPHS.player, [yard.player]],
  ]);
}

import type { Difficulty } from "../../engine/difficulty.js";
import {
  type Cell,
  movesApart,
  paint,
  pointOf,
  type Size,
} from "../../engine/grid.js";
import { makePuzzle, type Puzzle } from "../../engine/puzzle.js";
import type { Random } from "../../engine/random.js";
import { GLYPHS, mazeOf, startState } from "./maze.js";
import { solve } from "./solver.js";
import { walkingDistances } from "./walk.js";

interface Recipe extends Size {
  readonly robots: number;
  readonly fences: number;
  readonly posts: number;
  /** The moves that the best win should need beyond a plain walk. */
  readonly detour: number;
}

const MEDIUM: Recipe = {
  width: 20,
  height: 10,
  robots: 7,
  fences: 14,
  posts: 4,
  detour: 2,
};

const RECIPES: Readonly<Record<Difficulty, Recipe>> = {
  classic: MEDIUM,
  easy: { width: 14, height: 8, robots: 3, fences: 7, posts: 3, detour: 1 },
  medium: MEDIUM,
  hard: { width: 24, height: 12, robots: 12, fences: 20, posts: 5, detour: 4 },
  nightmare: {
    width: 28,
    height: 14,
    robots: 18,
    fences: 26,
    posts: 6,
    detour: 6,
  },
};

/** After this many drafts, the most devious winnable one will do. */
const DRAFTS = 60;
const BUDGET_PER_DRAFT = 500_000;
const CLEARANCE = 2;

/** A maze that the solver has won. */
export function generateMaze(difficulty: Difficulty, random: Random): Puzzle {
  const recipe = RECIPES[difficulty];
  let best: { puzzle: Puzzle; detour: number } | undefined;
  for (let drafts = 0; !best || drafts < DRAFTS; drafts++) {
    const rows = draft(recipe, random);
    const { solution, provenShortest } = solve(rows, BUDGET_PER_DRAFT);
    if (!solution || !provenShortest) continue;
    const maze = mazeOf(rows);
    const walk = walkingDistances(maze)[startState(maze).player] ?? 0;
    const detour = solution.length - walk;
    if (best && detour <= best.detour) continue;
    best = { puzzle: makePuzzle("Uncharted", rows, solution), detour };
    if (detour >= recipe.detour) break;
  }
  return best.puzzle;
}

/** The player starts by the west fence, and the gate is in the east one. */
function draft(recipe: Recipe, random: Random): string[] {
  const { width, height } = recipe;
  const innerRow = (): Cell => (1 + random.below(height - 2)) * width;
  const player = innerRow() + 1 + random.below(CLEARANCE + 1);
  const start = pointOf(recipe, player);
  const inside: Cell[] = [];
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1; x < width - 1; x++) inside.push(y * width + x);
  }
  const open = inside.filter(
    (cell) => movesApart(pointOf(recipe, cell), start) > CLEARANCE,
  );
  return paint(recipe, GLYPHS.fence, [
    [GLYPHS.floor, inside],
    [GLYPHS.fence, random.take(open, recipe.fences)],
    [GLYPHS.post, random.take(open, recipe.posts)],
    [GLYPHS.robot, random.take(open, recipe.robots)],
    [GLYPHS.portal, [innerRow() + width - 1]],
    [GLYPHS.player, [player]],
  ]);
}

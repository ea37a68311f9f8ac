import { MOVES, type Move } from "../../engine/grid.js";
import {
  type Arena,
  chase,
  isCaught,
  isCleared,
  movePlayer,
  robotCount,
} from "./arena.js";
import { comboPoints, type RobotsRules } from "./rules.js";

// Plays for combos, under rules in which every press counts.

/** A line of safe moves, and what it pays. */
export interface ComboPlan {
  readonly first: Move;
  readonly moves: number;
  readonly wrecked: number;
  readonly points: number;
}

/** A later point counts for a little less, so a plan does not dawdle. */
const DISCOUNT = 0.95;
/** What a press that is saved by ending the level is worth, in points. */
const SPARE_PRESS = 20;
/** What it costs to be left with no safe step, in points. */
const CORNERED = 30;

interface Candidate extends ComboPlan {
  readonly worth: number;
}

/** The best line of up to `depth` moves. A cornered player has none. */
export function bestComboPlan(
  rules: RobotsRules,
  arena: Arena,
  depth: number,
): Candidate | undefined {
  let best: Candidate | undefined;
  for (const move of MOVES) {
    const plan = planAfter(rules, arena, move, depth);
    if (plan && plan.worth > (best?.worth ?? -Infinity)) best = plan;
  }
  return best;
}

function planAfter(
  rules: RobotsRules,
  arena: Arena,
  first: Move,
  depth: number,
): Candidate | undefined {
  const moved = movePlayer(arena, first, rules.pushing);
  const after = typeof moved === "string" ? undefined : chase(moved);
  if (!after || isCaught(after)) return undefined;
  const wrecked = robotCount(arena) - robotCount(after);
  const points = comboPoints(wrecked);
  const own = { first, moves: 1, wrecked, points, worth: points };
  if (depth === 1) return own;
  // The next level's layout is unknown, so the search ends with this one.
  if (isCleared(rules, after))
    return { ...own, worth: points + SPARE_PRESS * (depth - 1) };
  const rest = bestComboPlan(rules, after, depth - 1);
  if (!rest) return { ...own, worth: points - CORNERED };
  return {
    first,
    moves: rest.wrecked > 0 ? rest.moves + 1 : 1,
    wrecked: wrecked + rest.wrecked,
    points: points + rest.points,
    worth: points + rest.worth * DISCOUNT,
  };
}

import type { Hint } from "../../engine/game.js";
import { count } from "../../engine/text.js";
import { type Arena, chase, isCaught, robotCount } from "./arena.js";
import { objection } from "./choices.js";
import { bestPlan } from "./plan.js";
import type { RobotsPosition } from "./state.js";

/** Sees only the board, so it cannot know where a teleport will land. */
export function hint(position: RobotsPosition): Hint {
  const { arena } = position.state;
  if (waitingClears(arena)) {
    return { action: "all-in", reason: "none of them can reach you here" };
  }
  const plan = bestPlan(arena, position.settings.pushing);
  if (!plan) return wayOut(position, "every step is fatal");
  const left = robotCount(plan.arena);
  const wrecked = robotCount(arena) - left;
  const moves = count(plan.moves, "move");
  if (wrecked === 0) return { action: plan.first, reason: "it buys time" };
  const gain = left ? `wreck ${count(wrecked, "robot")}` : "clear the level";
  return { action: plan.first, reason: `you can ${gain} within ${moves}` };
}

function waitingClears(start: Arena): boolean {
  let arena = start;
  while (robotCount(arena) > 0 && !isCaught(arena)) arena = chase(arena);
  return !isCaught(arena);
}

function wayOut(position: RobotsPosition, reason: string): Hint {
  const action = ["safe", "teleport"].find((way) => !objection(position, way));
  return { action: action ?? "all-in", reason };
}

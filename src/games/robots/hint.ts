import { count } from "../../base/strings.js";
import type { Hint } from "../../engine/game.js";
import { robotCount } from "./arena.js";
import { objection } from "./choices.js";
import { bestPlan, type Plan } from "./plan.js";
import { waitingClears } from "./prospects.js";
import type { RobotsPosition } from "./state.js";

/** Sees only the board, so it cannot know where a teleport will land. */
export function hint(position: RobotsPosition): Hint {
  const { arena } = position.state;
  if (waitingClears(arena)) {
    return { action: "all-in", reason: "none of them can reach you here" };
  }
  const plan = bestPlan(arena, position.settings.pushing);
  if (!plan) return wayOut(position, "every step is fatal");
  return { action: plan.first, reason: purpose(plan, robotCount(arena)) };
}

function purpose({ arena, moves }: Plan, robots: number): string {
  const left = robotCount(arena);
  const soon = `within ${count(moves, "move")}`;
  if (left === 0) return `you can clear the level ${soon}`;
  if (waitingClears(arena)) return `you can be out of their reach ${soon}`;
  if (left === robots) return "it buys time";
  return `you can wreck ${count(robots - left, "robot")} ${soon}`;
}

function wayOut(position: RobotsPosition, reason: string): Hint {
  const action = ["safe", "teleport"].find((way) => !objection(position, way));
  return { action: action ?? "all-in", reason };
}

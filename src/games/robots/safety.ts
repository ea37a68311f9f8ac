import { type Text, text } from "../../base/text.js";
import type { Action } from "../../engine/controls.js";
import type { Lesson } from "../../engine/game.js";
import { MOVES, type Move } from "../../engine/grid.js";
import { isSafe, movePlayer } from "./arena.js";
import { checkAction } from "./legal-actions.js";
import type { RobotsPosition } from "./state.js";

// Which presses survive the next turn.

export function cornered(position: RobotsPosition): Text | undefined {
  if (MOVES.some((move) => isSafeMove(position, move))) return undefined;
  const hasShield = !checkAction(position, "safe");
  return text(hasShield ? "robots.cornered.safe" : "robots.cornered.teleport");
}

export function lesson({
  settings,
  state,
}: RobotsPosition): Lesson | undefined {
  if (!state.before) return undefined;
  const before = { settings, state: state.before };
  const safe: Action[] = MOVES.filter((move) => isSafeMove(before, move));
  if (!checkAction(before, "safe")) safe.push("safe");
  return { safe, unluckyTeleport: state.end === "teleport" };
}

function isSafeMove({ settings, state }: RobotsPosition, move: Move): boolean {
  const moved = movePlayer(state.arena, move, settings.pushing);
  return typeof moved !== "string" && isSafe(moved);
}

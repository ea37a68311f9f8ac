import type { Position } from "../../engine/game.js";
import type { Arena } from "./arena.js";
import type { RobotsRules } from "./rules.js";

/** How the player met the robot that ended the game. */
export type Death = "walked-in" | "caught" | "teleport" | "all-in";

export interface RobotsState {
  readonly arena: Arena;
  readonly level: number;
  readonly score: number;
  readonly wrecked: number;
  readonly safeTeleports: number;
  readonly credit: number;
  /** Counted only under rules that limit them. */
  readonly pressesLeft?: number;
  /** After a death: the state in which the last press was made. */
  readonly before?: RobotsState;
  readonly end: Death | "won" | "lasted" | null;
}

export type RobotsPosition = Position<RobotsRules, RobotsState>;

/** What an action did on its own level, before any next level starts. */
export interface ActionResult {
  readonly state: RobotsState;
  readonly between?: readonly RobotsState[];
  readonly splatted?: boolean;
}

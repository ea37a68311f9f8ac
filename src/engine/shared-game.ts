import type { ZodType } from "zod";
import type { Before, Word } from "../base/text.js";
import type { Legend, Scene } from "./board.js";
import type { Action, Control } from "./controls.js";
import type { Dice, Position, Progress } from "./game.js";

/** A player's place on a shared board, from 0. It is shown from 1. */
export type Seat = number;

/** Why a pick is turned down. */
export type Objection = "over" | "unknown" | "edge" | "rubble" | "robot";

/** What the absent do. Every shared game accepts it from any seat. */
export const STAY_PUT: Action = "stay";

export interface SharedSettings {
  readonly seats: number;
}

export interface SeatReport {
  readonly pick: Action;
  /** The change in the seat's score, with the cost of being caught. */
  readonly points: number;
  /** Its step was undone, because another player wanted the same cell. */
  readonly blocked: boolean;
  readonly caught: boolean;
}

/** What a turn did, which the board alone does not show. */
export interface TurnReport {
  readonly seats: readonly SeatReport[];
  readonly newWave: boolean;
}

/**
 * `level` is the wave. Among rivals, `score` is the highest, and a game that
 * is played to its end is "won", by whoever has that score.
 */
export interface SharedProgress extends Progress {
  /** Turns played so far. */
  readonly turns: number;
  /** By seat. */
  readonly scores: readonly number[];
  /** Null in a game without lives. */
  readonly lives: number | null;
  /** Null before the first turn. */
  readonly report: TurnReport | null;
}

export interface SharedTurn<State> {
  readonly state: State;
  /** States passed on the way, such as a wave's last board. */
  readonly between: readonly State[];
}

/** The catalogue has a `title`, `goal`, `rules` and `brief` under each. */
export type SharedId = Word & Before<".brief">;

/** Pure rules for several players, who all move at once. */
export interface SharedGame<State = unknown> {
  readonly kind: "shared";
  readonly id: SharedId;
  /** Raised whenever a seed and its keys would play out differently. */
  readonly rulesVersion: number;
  readonly emoji: string;
  readonly legend: Legend;
  readonly controls: readonly Control[];
  /** Checks the settings in a replay file. */
  readonly settingsSchema: ZodType<SharedSettings>;
  /** How many may play, from the fewest. */
  readonly seatCounts: readonly number[];
  /** Whether the seats win or lose together. */
  readonly allied: boolean;
  /** The turn that ends it, or Infinity. */
  readonly lastTurn: number;

  start(settings: SharedSettings, dice: Dice): State;
  /** Never depends on another seat's pick, so it gives none away. */
  objection(
    position: Position<SharedSettings, State>,
    seat: Seat,
    pick: Action,
  ): Objection | undefined;
  /** Takes a pick for each seat, with no objection to any. */
  step(
    position: Position<SharedSettings, State>,
    picks: readonly Action[],
    dice: Dice,
  ): SharedTurn<State>;
  /** All see the same board. Its focus is on `seat`, or else the first. */
  view(position: Position<SharedSettings, State>, seat?: Seat): Scene;
  progress(position: Position<SharedSettings, State>): SharedProgress;
  /** The built-in player's pick, which the position alone decides. */
  house(position: Position<SharedSettings, State>, seat: Seat): Action;
}

import type { ZodType } from "zod";
import type { Legend, Scene } from "./board.js";
import type { Action, Control } from "./controls.js";
import type { Puzzles } from "./puzzle.js";
import type { Random } from "./random.js";
import type { Refusal } from "./refusal.js";

export const DIFFICULTIES = [
  "classic",
  "easy",
  "medium",
  "hard",
  "nightmare",
] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];
export const DEFAULT_DIFFICULTY: Difficulty = "medium";

export type Status = "playing" | "won" | "lost";

export interface Progress {
  readonly status: Status;
  readonly level: number;
  /** Rounds won so far. The score is banked whenever this rises. */
  readonly cleared: number;
  readonly score: number;
  /** Robots wrecked, or enemies seen off. */
  readonly wrecked: number;
  /** Counted by games that are ranked by time. */
  readonly moves?: number;
  /** Why the game is over. */
  readonly ending?: string;
}

export interface GameEvent {
  readonly kind: string;
  readonly text: string;
  /** Worth a terminal's bell. */
  readonly alarming?: boolean;
}

export interface Turn<State> {
  readonly state: State;
  readonly events: readonly GameEvent[];
  /** States passed on the way, when one action plays several turns. */
  readonly between?: readonly State[];
}

/** Two streams, so that players can share layouts without sharing luck. */
export interface Dice {
  readonly layout: Random;
  readonly luck: Random;
}

export interface Position<Settings, State> {
  readonly settings: Settings;
  readonly state: State;
}

export interface Hint {
  readonly action: Action;
  readonly reason: string;
}

/** How a game presents itself. */
export interface Manual {
  readonly title: string;
  readonly emoji: string;
  readonly goal: string;
  readonly rules: readonly string[];
  readonly legend: Legend;
  readonly controls: readonly Control[];
  /** Rows of actions, and of the tools `hint`, `phone` and `quit`. */
  readonly pad: readonly (readonly string[])[];
  /** Printed under each board in a terminal. */
  readonly prompt: readonly string[];
  /** What `Progress.wrecked` counts. */
  readonly wrecks: string;
}

/** Pure rules over JSON data: no clock, no I/O, no chance but the dice. */
export interface Game<Settings = unknown, State = unknown> {
  readonly id: string;
  /** Raised whenever a seed and its keys would play out differently. */
  readonly rulesVersion: number;
  readonly manual: Manual;
  /** Checks the settings in a replay file. */
  readonly settingsSchema: ZodType<Settings>;
  /** A game is ranked by score under `variants`, or by time on `puzzles`. */
  readonly variants?: Variants<Settings>;
  readonly puzzles?: Puzzles;
  /** Milliseconds a turn, if the game can be played against a clock. */
  readonly realtimePace?: number;

  start(settings: Settings, dice: Dice): State;
  step(
    position: Position<Settings, State>,
    action: Action,
    dice: Dice,
  ): Turn<State> | Refusal;
  /** The actions that `step` would accept. */
  offers(position: Position<Settings, State>): Action[];
  view(position: Position<Settings, State>): Scene;
  progress(position: Position<Settings, State>): Progress;
  hint?(position: Position<Settings, State>): Hint;
}

/** A variant names one set of rules, and has a leaderboard of its own. */
export interface Variants<Settings> {
  forDifficulty(difficulty: string): string;
  settings(variant: string): Settings | undefined;
  describe(variant: string): string;
  withGuard?(settings: Settings): Settings;
  withBoard?(settings: Settings, text: string): Settings | Refusal;
}

export function puzzlesOf(game: Game): Puzzles {
  if (!game.puzzles) throw new Error(`${game.id} has no puzzles`);
  return game.puzzles;
}

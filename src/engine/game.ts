import type { ZodType } from "zod";
import { type Before, type Text, text, type Word } from "../base/text.js";
import type { Legend, Scene } from "./board.js";
import type { Action, Control } from "./controls.js";
import type { Puzzles } from "./puzzle.js";
import type { Random } from "./random.js";
import type { Refusal } from "./refusal.js";

export type Status = "playing" | "won" | "lost";

export interface Progress {
  readonly status: Status;
  readonly level: number;
  /** Rounds won so far. The score is banked when this or the level rises. */
  readonly cleared: number;
  readonly score: number;
  /** Robots wrecked, or enemies seen off. */
  readonly wrecked: number;
  /** Counted by games that are ranked by time. */
  readonly moves?: number;
  /** Why the game is over. */
  readonly ending?: Text;
}

export interface GameEvent {
  readonly kind: string;
  readonly text: Text;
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
  readonly reason: Text;
}

/** The catalogue has a `title`, `goal`, `rules` and `wrecked` under each. */
export type GameId = Word & Before<".wrecked">;

/** Pure rules over JSON data: no clock, no I/O, no chance but the dice. */
interface Rules<Settings, State> {
  readonly id: GameId;
  /** Raised whenever a seed and its keys would play out differently. */
  readonly rulesVersion: number;
  readonly emoji: string;
  readonly legend: Legend;
  readonly controls: readonly Control[];
  /** Checks the settings in a replay file. */
  readonly settingsSchema: ZodType<Settings>;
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
  /** Where chance has a say in every move: the actions that may cost a life. */
  risks?(position: Position<Settings, State>): Action[];
}

/** Ranked by score, under each of its variants. */
export interface ScoredGame<Settings = unknown, State = unknown>
  extends Rules<Settings, State> {
  readonly kind: "scored";
  readonly variants: Variants<Settings>;
}

/** Ranked by time, on each of its puzzles. */
export interface PuzzleGame<Settings = unknown, State = unknown>
  extends Rules<Settings, State> {
  readonly kind: "puzzle";
  readonly id: GameId & Before<".menu">;
  readonly puzzles: Puzzles;
}

export type Game = ScoredGame | PuzzleGame;

/** A variant names one set of rules, and has a leaderboard of its own. */
export interface Variants<Settings> {
  forDifficulty(difficulty: string): string;
  settings(variant: string): Settings | undefined;
  /** Even the `brief` form tells any two variants apart. */
  describe(variant: string, brief?: boolean): Text | string;
  withGuard?(settings: Settings): Settings;
  withBoard?(settings: Settings, text: string): Settings | Refusal;
}

export function titleOf({ id }: Game): Text {
  return text(`${id}.title`);
}

export function goalOf({ id }: Game): Text {
  return text(`${id}.goal`);
}

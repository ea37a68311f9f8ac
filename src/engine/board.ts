import type { Label, Text, TextKey, Value } from "../base/text.js";
import type { Point } from "./grid.js";

/** What a thing means to the player. Views choose what to stress by it. */
export type Role = "player" | "threat" | "goal" | "obstacle" | "scenery";

export type Hue =
  "red" | "green" | "yellow" | "blue" | "pink" | "cyan" | "white" | "grey";

export type Shape =
  | "person"
  | "skull"
  | "robot"
  | "dart"
  | "heap"
  | "bolt"
  | "pillar"
  | "door"
  | "child"
  | "capped-child"
  | "alarm"
  | "scholar"
  | "shouting-scholar"
  | "reveller"
  | "dancing-reveller"
  | "crown"
  | "spark"
  | "heart"
  | "pistol"
  | "cookie"
  | "tree"
  | "paving"
  | "pointer";

export interface Glyph {
  readonly name: TextKey;
  readonly role: Role;
  readonly hue: Hue;
  readonly shape: Shape;
  /** Left out of the printed legend: a variation, or plain to see. */
  readonly unlisted?: boolean;
}

export const YOU: Glyph = {
  name: "glyph.you",
  role: "player",
  hue: "green",
  shape: "person",
};

export const ROBOT: Glyph = {
  name: "glyph.robot",
  role: "threat",
  hue: "red",
  shape: "robot",
};

/** By character. A character that is not here is empty floor. */
export type Legend = Readonly<Record<string, Glyph>>;

/** Decoration around a board. `left` and `right` hold a character a row. */
export interface Border {
  readonly top: string;
  readonly bottom: string;
  readonly left?: string;
  readonly right?: string;
}

export interface Board {
  readonly rows: readonly string[];
  /** Where the player is. A window follows it. */
  readonly focus: Point;
  readonly border?: Border;
}

/** One figure of the status line. */
export interface Gauge {
  readonly name: Label;
  readonly emoji?: string;
  readonly value: Value;
  /** The value for a screen reader, if it differs. */
  readonly spoken?: Text;
}

/** A splash screen, shown in the board's place. */
export interface Card {
  readonly art: string;
  readonly body: Text;
}

export interface Scene {
  readonly board: Board;
  readonly gauges: readonly Gauge[];
  readonly card?: Card;
}

/** The ways in which a member can choose to see a scene. */
export const STYLES = ["full", "phone", "colour", "picture", "words"] as const;
export type Style = (typeof STYLES)[number];
export const DEFAULT_STYLE: Style = "full";

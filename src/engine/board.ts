import type { Label, Text, TextKey, Value } from "../base/text.js";
import type { Direction, Point } from "./grid.js";

/** What a thing means to the player. Views choose what to stress by it. */
export type Role = "player" | "threat" | "goal" | "obstacle" | "scenery";

export type Hue =
  | "red"
  | "green"
  | "yellow"
  | "blue"
  | "pink"
  | "cyan"
  | "white"
  | "grey"
  | "orange"
  | "violet";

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
  /** A second pose of the thing that has this hue. */
  readonly armsUp?: boolean;
  /** The board gives the heading of such a thing, while it moves. */
  readonly headed?: boolean;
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

/** The way in which the thing in a cell is moving. */
export interface Heading extends Point {
  readonly way: Direction;
}

export interface Board {
  readonly rows: readonly string[];
  /** Where the player is. A window follows it. */
  readonly focus: Point;
  readonly border?: Border;
  readonly headings?: readonly Heading[];
}

/** One figure of the status line. */
export interface Gauge {
  readonly name: Label;
  readonly emoji?: string;
  readonly value: Value;
  /** The value for a screen reader, if it differs. */
  readonly spoken?: Text;
}

/** A sentence of a card, or the meaning of some `glyphs`. */
export interface CardLine {
  readonly glyphs?: string;
  readonly says: Text;
}

/** A splash screen, shown in the board's place. */
export interface Card {
  readonly art: string;
  readonly lines: readonly CardLine[];
  /** The same news for a screen reader, with no glyph in it. */
  readonly spoken: Text;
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

// Every stored shape and its key. These are released formats: see
// FORMAT_VERSION before changing one.

import type { Style } from "../engine/board.js";
import type { Size } from "../engine/grid.js";
import type { Play } from "../engine/play.js";
import type { Puzzle } from "../engine/puzzle.js";
import type { Replay } from "../engine/replay.js";
import { GAME_IDS } from "../games/index.js";
import type { Key } from "../store/transaction.js";
import { DAY_MS, type Day } from "./calendar.js";
import type { Streak } from "./results/streak.js";

/** A member has one session in each slot: a game's id, or one of these. */
export type Slot = string;
export const DAILY: Slot = "daily";
export const PRACTICE: Slot = "practice";
export const SLOTS: readonly Slot[] = [...GAME_IDS, DAILY, PRACTICE];

/** Whether a game counts, or why not. */
export type Ranking = "ranked" | "casual" | "hinted" | "wiped" | "closed";

export interface Career {
  readonly games: number;
  readonly wins: number;
  readonly wrecked: number;
  readonly streak?: Streak;
}

export interface Session {
  readonly id: string;
  /** Rises with each move. A button holds the one that it was drawn for. */
  readonly revision: number;
  readonly slot: Slot;
  readonly variant: string;
  /** Describes the variant. It may be an admin's text. */
  readonly title: string;
  readonly style: Style;
  readonly startedAt: number;
  readonly ranking: Ranking;
  readonly banked: number;
  /** The table's resets as the game began, and the stamp of that record. */
  readonly resets: readonly [count: number, stamp: string];
  /** A copy, so that the last move can update it without reading it. */
  readonly career: Career;
  readonly wreckedBeforeHint?: number;
  readonly endedAt?: number;
  readonly play: Play;
}

export interface SavedReplay {
  readonly slot: Slot;
  readonly variant: string;
  readonly title: string;
  readonly day: Day;
  readonly endedAt: number;
  readonly replay: Replay;
}

export interface ServerSettings {
  /** By game: a difficulty, or a custom variant. */
  readonly difficulties: Readonly<Record<string, string>>;
  /** By game: the custom variant set last, in use or not. */
  readonly customs: Readonly<Record<string, string>>;
  /** Empty: games may start anywhere. */
  readonly channels: readonly string[];
  readonly privateBoards: boolean;
}

/** A puzzle as it is listed, without its grid. */
export interface PuzzleSummary extends Size {
  readonly name: string;
  readonly variant: string;
  readonly title: string;
  readonly par: number | null;
}

export interface Upload {
  readonly variant: string;
  readonly puzzle: Puzzle;
}

/** A table row's value. Its score or time is the row's order. */
export interface RowValue {
  readonly name: string;
  readonly session: string;
  readonly level: number;
  readonly moves?: number;
}

const IDLE_DAYS: number = 45;
const IDLE_MS: number = IDLE_DAYS * DAY_MS;

export const PROFILE_PREFIX: string = "profile:";

export const SETTINGS: Key<ServerSettings> = { name: "settings" };
/** How often each family of tables has been reset. */
export const RESETS: Key<Readonly<Record<string, number>>> = { name: "resets" };
export const DAILY_SECRET: Key<string> = { name: "daily-secret" };
export const SERVER_STREAK: Key<Streak> = { name: "daily-streak" };
/** In a member's own scope: the servers that hold something of theirs. */
export const MEMBER_SERVERS: Key<readonly string[]> = { name: "servers" };

export function profileKey(userId: string): Key<{ readonly style: Style }> {
  return { name: PROFILE_PREFIX + userId };
}

export function sessionKey(userId: string, slot: Slot): Key<Session> {
  return { name: `session:${userId}:${slot}`, ttl: IDLE_MS };
}

export function careerKey(userId: string, slot: Slot): Key<Career> {
  return { name: `career:${userId}:${slot}` };
}

export function replayKey(userId: string, slot: Slot): Key<SavedReplay> {
  return { name: `replay:${userId}:${slot}`, ttl: IDLE_MS };
}

/** Erasure relies on this being every record that names the member. */
export function keysOfMember(userId: string): Key<unknown>[] {
  const inSlot = (slot: Slot): Key<unknown>[] =>
    [sessionKey, careerKey, replayKey].map((key) => key(userId, slot));
  return [profileKey(userId), ...SLOTS.flatMap(inSlot)];
}

export function claimKey(hash: string, ttl: number): Key<true> {
  return { name: `daily-claim:${hash}`, ttl };
}

export function shelfKey(game: string): Key<readonly PuzzleSummary[]> {
  return { name: `shelf:${game}` };
}

export function uploadKey(game: string, name: string): Key<Upload> {
  return { name: `upload:${game}:${name}` };
}

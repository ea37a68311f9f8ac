import { DAMAGED, decode, encode } from "../../store/record.js";
import type {
  Change,
  Page,
  Query,
  RankedRow,
  RankMode,
  Scope,
} from "../../store/store.js";
import type { Storage } from "../../store/transaction.js";
import {
  type Day,
  dateOf,
  isoWeekOf,
  mondayOf,
  startOf,
  WEEK_DAYS,
} from "../calendar.js";
import type { RowValue, Slot } from "../records.js";

export const PERIODS = ["today", "week", "all"] as const;
export type Period = (typeof PERIODS)[number];

/** The tables of one game and variant: one for each day, week and all time. */
export type LeaderboardId = string;

export interface Entry extends RowValue {
  readonly userId: string;
  readonly rank: number;
  /** Points, or seconds. */
  readonly amount: number;
}

export interface Result {
  readonly userId: string;
  readonly value: RowValue;
  readonly measure: "points" | "seconds";
  readonly amount: number;
}

const WEEKS_KEPT: number = 5;
const DAYS_KEPT: number = 2;
const TICKS_PER_MS: number = 1000;
const TIE_LENGTH: number = 11;

const UNREADABLE: RowValue = { name: "(unreadable)", session: "", level: 0 };

let lastArrival = 0;

export function leaderboardId(slot: Slot, variant: string): LeaderboardId {
  return `${slot}:${variant}`;
}

export function tableOf(
  leaderboard: LeaderboardId,
  period: Period,
  day: Day,
): string {
  if (period === "all") return `${leaderboard}:all`;
  return `${leaderboard}:${period === "week" ? isoWeekOf(day) : dateOf(day)}`;
}

export function parseTable(table: string): {
  slot: Slot;
  variant: string;
  allTime: boolean;
} {
  const [slot = "", variant = "", period] = table.split(":");
  return { slot, variant, allTime: period === "all" };
}

/** Where a result goes, and how it meets what is there. */
export interface Filing {
  readonly leaderboard: LeaderboardId;
  readonly period: Period;
  readonly day: Day;
  readonly mode: RankMode;
}

export function rankChange(
  result: Result,
  filing: Filing,
  now: number,
): Change {
  const { leaderboard, period, day, mode } = filing;
  const timed = result.measure === "seconds";
  const row = {
    member: result.userId,
    order: timed ? result.amount : -result.amount,
    tie: timed ? alphabetical(result.value.name) : arrival(now),
    text: encode(result.value),
  };
  const table = tableOf(leaderboard, period, day);
  const ttl = period === "all" ? undefined : startOf(lapse(period, day)) - now;
  return { op: "rank", table, row, mode, ttl };
}

export async function readTable(
  storage: Storage,
  scope: Scope,
  query: Query,
): Promise<Page<Entry>> {
  return entriesOf(
    storage,
    scope,
    query,
    await storage.store.page(scope, query),
  );
}

export function entriesOf(
  storage: Storage,
  scope: Scope,
  { table }: Query,
  { total, rows, own }: Page,
): Page<Entry> {
  const entryOf = ({ member, rank, order, text }: RankedRow): Entry => {
    const decoded = decode(text);
    if (decoded === DAMAGED) storage.reportDamage(scope, table);
    const value = decoded === DAMAGED ? UNREADABLE : (decoded as RowValue);
    return { ...value, userId: member, rank, amount: Math.abs(order) };
  };
  return { total, rows: rows.map(entryOf), own: own && entryOf(own) };
}

function lapse(period: Period, day: Day): Day {
  return period === "week"
    ? mondayOf(day) + WEEKS_KEPT * WEEK_DAYS
    : day + DAYS_KEPT;
}

/** Sorts by who got there first, even within one millisecond. */
function arrival(now: number): string {
  const sameMoment = Math.floor(lastArrival / TICKS_PER_MS) === now;
  lastArrival = sameMoment ? lastArrival + 1 : now * TICKS_PER_MS;
  return lastArrival.toString(36).padStart(TIE_LENGTH, "0");
}

/** Sorts "álvaro" beside "Alvaro", where bytes would put it after "Zoe". */
function alphabetical(name: string): string {
  return name
    .normalize("NFKD")
    .replace(/[\p{M}\p{C}]/gu, "")
    .toLowerCase();
}

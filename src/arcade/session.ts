import type { Game } from "../engine/game.js";
import { UserError } from "../engine/refusal.js";
import { findGame, gameNamed } from "../games/index.js";
import { NewerFormatError } from "../store/record.js";
import type { Page, Query } from "../store/store.js";
import type { Transaction } from "../store/transaction.js";
import type { Arcade, Visitor } from "./arcade.js";
import { closingTime, type Day, dayOf } from "./calendar.js";
import {
  DAILY,
  SERVER_STREAK,
  type Session,
  type Slot,
  sessionKey,
} from "./records.js";
import { type Entry, entriesOf, familyOf, tableOf } from "./scores.js";
import { NO_STREAK, type Streak } from "./streak.js";

/** A member at one slot, for the length of one transaction. */
export interface Seat {
  readonly arcade: Arcade;
  readonly visitor: Visitor;
  readonly slot: Slot;
  readonly transaction: Transaction;
  readonly now: number;
  /** Read for the daily slot only. */
  serverStreak: Streak;
}

/** A session, with all that its screen needs. */
export interface Shown {
  readonly session: Session;
  /** What just happened, in plain text. */
  readonly notes: readonly string[];
  /** Once it is over: the member's place in its table. */
  readonly standing?: Page<Entry>;
  readonly serverStreak: Streak;
  readonly now: number;
}

export function seatAt(
  arcade: Arcade,
  visitor: Visitor,
  slot: Slot,
  transaction: Transaction,
): Seat {
  const now = arcade.now();
  return { arcade, visitor, slot, transaction, now, serverStreak: NO_STREAK };
}

export function gameOf(session: Session): Game {
  return gameNamed(session.play.game);
}

export function isLive(session: Session | undefined): boolean {
  return session !== undefined && session.endedAt === undefined;
}

export function dayBegun(session: Session): Day {
  return dayOf(session.startedAt);
}

export function isOverdue(session: Session, now: number): boolean {
  if (session.slot !== DAILY || !isLive(session)) return false;
  return now >= closingTime(dayBegun(session));
}

export function secondsTaken({
  startedAt,
  endedAt = startedAt,
}: Session): number {
  return Math.max(Math.floor((endedAt - startedAt) / 1000), 0);
}

/** One round trip, however many records it reads. */
export async function loadSession(seat: Seat): Promise<Session | undefined> {
  const { transaction, visitor, slot } = seat;
  const reading = transaction.read(sessionKey(visitor.userId, slot));
  if (slot === DAILY) {
    const [streak] = await Promise.all([
      transaction.read(SERVER_STREAK),
      reading,
    ]);
    seat.serverStreak = streak ?? NO_STREAK;
  }
  const session = await reading;
  const known = findGame(session?.play.game ?? "")?.rulesVersion ?? 0;
  if (session && session.play.rulesVersion > known)
    throw new NewerFormatError();
  return session;
}

export function noSuchGame({ transaction, visitor, slot }: Seat): UserError {
  const damaged = transaction.wasDamaged(sessionKey(visitor.userId, slot));
  const cause = damaged
    ? "That game's save is damaged, and has been reported. " +
      "Banked scores are safe."
    : "That board belongs to a game that has been replaced or has expired.";
  const cure =
    findGame(slot) || slot === DAILY ? ` Use /${slot} to play on.` : "";
  return new UserError(cause + cure);
}

export function writeSession(seat: Seat, session: Session): void {
  seat.transaction.write(sessionKey(seat.visitor.userId, seat.slot), session);
}

/** Commits, and in the same round trip finds a finished game's rank. */
export async function commitAndShow(
  seat: Seat,
  session: Session,
  notes: readonly string[],
): Promise<Shown> {
  const { arcade, visitor, serverStreak, now } = seat;
  const query = isLive(session) ? undefined : standingQuery(session, visitor);
  const page = await seat.transaction.commit(query);
  const standing =
    query && page && entriesOf(arcade, visitor.scope, query, page);
  return { session, notes, standing, serverStreak, now };
}

function standingQuery(session: Session, { userId }: Visitor): Query {
  const family = familyOf(session.slot, session.variant);
  const period = session.slot === DAILY ? "today" : "all";
  const table = tableOf(family, period, dayBegun(session));
  return { table, offset: 0, limit: 0, member: userId };
}

import { UserError } from "../../base/errors.js";
import type { Game } from "../../engine/game.js";
import { findGame, gameNamed } from "../../games/index.js";
import { NewerFormatError } from "../../store/record.js";
import type { Page, Query } from "../../store/store.js";
import type { Transaction } from "../../store/transaction.js";
import type { Arcade, Visitor } from "../arcade.js";
import { closingTime, type Day, dayOf } from "../calendar.js";
import {
  DAILY,
  SERVER_STREAK,
  type Session,
  type Slot,
  sessionKey,
} from "../records.js";
import {
  type Entry,
  entriesOf,
  leaderboardId,
  tableOf,
} from "../results/scores.js";
import { NO_STREAK, type Streak } from "../results/streak.js";

/** A member at one slot, for the length of one transaction. */
export interface Context {
  readonly arcade: Arcade;
  readonly visitor: Visitor;
  readonly slot: Slot;
  readonly transaction: Transaction;
  readonly now: number;
  /** Read for the daily slot only. */
  serverStreak: Streak;
}

/** A session, with all that its screen needs. */
export interface Snapshot {
  readonly session: Session;
  /** What just happened, in plain text. */
  readonly notes: readonly string[];
  /** Once it is over: the member's place in its table. */
  readonly standing?: Page<Entry>;
  readonly serverStreak: Streak;
  readonly now: number;
}

export function contextAt(
  arcade: Arcade,
  visitor: Visitor,
  slot: Slot,
  transaction: Transaction,
): Context {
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
export async function loadSession(
  context: Context,
): Promise<Session | undefined> {
  const { transaction, visitor, slot } = context;
  const reading = transaction.read(sessionKey(visitor.userId, slot));
  if (slot === DAILY) {
    const [streak] = await Promise.all([
      transaction.read(SERVER_STREAK),
      reading,
    ]);
    context.serverStreak = streak ?? NO_STREAK;
  }
  const session = await reading;
  const known = findGame(session?.play.game ?? "")?.rulesVersion ?? 0;
  if (session && session.play.rulesVersion > known)
    throw new NewerFormatError();
  return session;
}

export function noSuchGame({ transaction, visitor, slot }: Context): UserError {
  const damaged = transaction.wasDamaged(sessionKey(visitor.userId, slot));
  const cause = damaged
    ? "That game's save is damaged, and has been reported. " +
      "Banked scores are safe."
    : "That board belongs to a game that has been replaced or has expired.";
  const cure =
    findGame(slot) || slot === DAILY ? ` Use /${slot} to play on.` : "";
  return new UserError(cause + cure);
}

export function writeSession(context: Context, session: Session): void {
  context.transaction.write(
    sessionKey(context.visitor.userId, context.slot),
    session,
  );
}

/** Commits, and in the same round trip finds a finished game's rank. */
export async function commitAndShow(
  context: Context,
  session: Session,
  notes: readonly string[],
): Promise<Snapshot> {
  const { arcade, visitor, serverStreak, now } = context;
  const query = isLive(session) ? undefined : standingQuery(session, visitor);
  const page = await context.transaction.commit(query);
  const standing =
    query && page && entriesOf(arcade, visitor.scope, query, page);
  return { session, notes, standing, serverStreak, now };
}

function standingQuery(session: Session, { userId }: Visitor): Query {
  const leaderboard = leaderboardId(session.slot, session.variant);
  const period = session.slot === DAILY ? "today" : "all";
  const table = tableOf(leaderboard, period, dayBegun(session));
  return { table, offset: 0, limit: 0, member: userId };
}

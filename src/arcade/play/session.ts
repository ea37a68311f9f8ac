import { Refused } from "../../base/errors.js";
import { spaced, type Text, text } from "../../base/text.js";
import type { Game, Progress } from "../../engine/game.js";
import { findGame, gameNamed } from "../../games/index.js";
import { NewerFormatError } from "../../store/record.js";
import type { Page, Query } from "../../store/store.js";
import type { Transaction } from "../../store/transaction.js";
import type { Arcade, Visitor } from "../arcade.js";
import { type Calendar, type Day, dayOf, startOf } from "../calendar.js";
import { type Mode, modeOf, type Slot } from "../modes.js";
import { RESETS, SERVER_STREAK, sessionKey } from "../records.js";
import {
  type Entry,
  entriesOf,
  leaderboardId,
  tableOf,
} from "../results/scores.js";
import type { Streak } from "../results/streak.js";
import { readStandingsOfTwo, type Verdict } from "../results/verdict.js";
import type { Round, Session } from "../shapes.js";
import { roundOn, withLatestClose } from "./round.js";

/** A member at one slot, for the length of one transaction. */
export interface Context {
  readonly arcade: Arcade;
  readonly visitor: Visitor;
  readonly mode: Mode;
  readonly transaction: Transaction;
  readonly now: number;
  /** Read only in a mode that has streaks. */
  serverStreak?: Streak;
  /** Read as a game is opened. A press goes by its session's copy. */
  calendar?: Calendar;
  /** The session as this transaction has written it, if it has. */
  written?: Session;
}

/** A session, with all that its screen needs. */
export interface Snapshot {
  readonly session: Session;
  /** What just happened. */
  readonly notes: readonly Text[];
  /** The badges of a game that made way, and so has no last screen. */
  readonly earnedBefore?: readonly string[];
  /** Once it is over: the member's place in its table. */
  readonly standing?: Page<Entry>;
  /** Who has won, if it was a try at a round between two. */
  readonly verdict?: Verdict;
  readonly serverStreak?: Streak;
  readonly calendar?: Calendar;
  readonly now: number;
}

/** What a button remembers of the board that it was drawn on. */
export interface BoardRef {
  readonly slot: Slot;
  readonly sessionId: string;
  readonly revision: number;
}

export function contextAt(
  arcade: Arcade,
  visitor: Visitor,
  slot: Slot,
  transaction: Transaction,
): Context {
  return {
    arcade,
    visitor,
    mode: modeOf(slot),
    transaction,
    now: arcade.now(),
  };
}

export function gameOf(session: Session): Game {
  return gameNamed(session.play.game);
}

export function isLive(session: Session | undefined): boolean {
  return session !== undefined && session.endedAt === undefined;
}

/** A try at a hosted round wins nothing by itself: the standings decide. */
export function isWin({ round }: Session, { status }: Progress): boolean {
  return status === "won" && !round;
}

export function dayBegun(session: Session): Day {
  return session.day ?? dayOf(session.startedAt);
}

/** When the day on which it began ends. */
export function dayEnd(session: Session): number {
  return session.dayEndsAt ?? startOf(dayBegun(session) + 1);
}

export function roundOf(session: Session): Round | undefined {
  return roundOn(session, dayBegun(session), dayEnd(session));
}

/** When its contest closes. Any other game may go on for ever. */
export function closesAt(session: Session): number {
  return roundOf(session)?.closesAt ?? Infinity;
}

export function isOverdue(session: Session, now: number): boolean {
  return isLive(session) && now >= closesAt(session);
}

export function secondsTaken({
  startedAt,
  endedAt = startedAt,
}: Session): number {
  return Math.max(Math.floor((endedAt - startedAt) / 1000), 0);
}

/** One round trip, and a second for a hosted round, which may end early. */
export async function loadSession(
  context: Context,
): Promise<Session | undefined> {
  const { transaction, visitor, mode } = context;
  const reading = transaction.read(sessionKey(visitor.userId, mode.slot));
  if (mode.streaks) {
    [context.serverStreak] = await Promise.all([
      transaction.read(SERVER_STREAK),
      reading,
    ]);
  }
  const session = await reading;
  const known = findGame(session?.play.game ?? "")?.rulesVersion ?? 0;
  if (session && session.play.rulesVersion > known)
    throw new NewerFormatError();
  return session && withLatestClose(transaction, session);
}

export function noSuchGame({ transaction, visitor, mode }: Context): Refused {
  const { slot, command } = mode;
  const damaged = transaction.wasDamaged(sessionKey(visitor.userId, slot));
  return new Refused(
    spaced(
      text(damaged ? "play.damaged" : "play.gone"),
      command && text("play.go-on", { command }),
    ),
  );
}

export function writeSession(context: Context, session: Session): void {
  context.written = session;
  context.transaction.write(
    sessionKey(context.visitor.userId, session.slot),
    session,
  );
}

/**
 * Unranks a game whose table has been reset. If a commit is coming anyway,
 * `mayBet` lets that do the checking, which spares a round trip.
 */
export async function checkResets(
  { transaction }: Context,
  session: Session,
  mayBet: boolean,
): Promise<Session> {
  if (session.ranking !== "ranked") return session;
  const [count, stamp] = session.resets;
  if (mayBet && transaction.assume(RESETS, stamp)) return session;
  const resets = await transaction.read(RESETS);
  const countNow = resets?.[leaderboardId(session.slot, session.variant)] ?? 0;
  if (countNow !== count) return { ...session, ranking: "wiped" };
  const stampNow = transaction.stamp(RESETS);
  return stampNow === stamp
    ? session
    : { ...session, resets: [count, stampNow] };
}

/** Commits, and in the same round trip finds a finished game's rank. */
export async function commitAndShow(
  context: Context,
  played: Session,
  notes: readonly Text[],
): Promise<Snapshot> {
  const session = isLive(played)
    ? await checkResets(context, played, context.written === played)
    : played;
  if (session !== played) writeSession(context, session);
  const { arcade, visitor, serverStreak, now } = context;
  const query = isLive(session) ? undefined : standingQuery(session, visitor);
  const page = await context.transaction.commit(query);
  const standing =
    query && page && entriesOf(arcade, visitor.scope, query, page);
  const calendar = context.calendar ?? session.calendar;
  const snapshot = { session, notes, standing, serverStreak, calendar, now };
  return query && session.round?.betweenTwo
    ? withVerdict(context, snapshot, session.round)
    : snapshot;
}

async function withVerdict(
  { arcade, visitor: { scope, userId }, mode: { slot } }: Context,
  snapshot: Snapshot,
  round: Round,
): Promise<Snapshot> {
  const { places, verdict } = await readStandingsOfTwo(
    arcade,
    scope,
    { ...round, slot },
    userId,
  );
  return { ...snapshot, standing: places, verdict };
}

function standingQuery(
  session: Session,
  { userId }: Visitor,
): Query | undefined {
  const { tables } = modeOf(session.slot);
  const leaderboard = leaderboardId(session.slot, session.variant);
  const table =
    roundOf(session)?.table ??
    (tables && tableOf(leaderboard, tables.usual, dayBegun(session)));
  return table ? { table, offset: 0, limit: 0, member: userId } : undefined;
}

import type { Progress } from "../../engine/game.js";
import { type Play, progressOf, quitPlay } from "../../engine/play.js";
import { makeReplay } from "../../engine/replay.js";
import { closingTime, dayOf } from "../calendar.js";
import {
  type Context,
  dayBegun,
  gameOf,
  isOverdue,
  loadSession,
  secondsTaken,
  writeSession,
} from "../play/session.js";
import {
  type Career,
  careerKey,
  DAILY,
  RESETS,
  replayKey,
  SERVER_STREAK,
  type Session,
} from "../records.js";
import { leaderboardId, PERIODS, type Result, rankChange } from "./scores.js";
import { NO_STREAK, withDay } from "./streak.js";

/**
 * Moves a session on to `play`. Scores, statistics and the replay join the
 * same commit, which is what makes each of them count exactly once.
 */
export async function advance(
  context: Context,
  before: Session,
  play: Play,
  at: number = context.now,
): Promise<Session> {
  const game = gameOf(before);
  const progress = progressOf(game, play);
  const over = progress.status !== "playing";
  let session: Session = { ...before, play, revision: before.revision + 1 };
  if (over) session = { ...session, endedAt: at };
  if (over || progress.cleared > game.progress(before.play).cleared) {
    session = await bank(context, session, progress);
  }
  if (over) session = recordEnd(context, session, progress);
  writeSession(context, session);
  return session;
}

/** Ends a live game where it stands. An overdue daily game banks no more. */
export function finish(context: Context, session: Session): Promise<Session> {
  const play = quitPlay(gameOf(session), session.play);
  if (!isOverdue(session, context.now)) return advance(context, session, play);
  const closedAt = closingTime(dayBegun(session));
  return advance(context, { ...session, ranking: "closed" }, play, closedAt);
}

/** No timer closes a daily game: it is closed when it is next looked at. */
export async function loadUpToDate(
  context: Context,
): Promise<Session | undefined> {
  const session = await loadSession(context);
  const overdue = session && isOverdue(session, context.now);
  return overdue ? finish(context, session) : session;
}

async function bank(
  context: Context,
  before: Session,
  progress: Progress,
): Promise<Session> {
  const result =
    before.ranking === "ranked" && resultOf(context, before, progress);
  if (!result) return before;
  const session = await checkResets(context, before);
  if (session.ranking !== "ranked") return session;
  const leaderboard = leaderboardId(session.slot, session.variant);
  const daily = session.slot === DAILY;
  const day = daily ? dayBegun(session) : dayOf(context.now);
  const gain = { ...result, amount: result.amount - session.banked };
  for (const period of PERIODS) {
    const summed = daily && period !== "today";
    const filing = {
      leaderboard,
      period,
      day,
      mode: summed ? "sum" : "best",
    } as const;
    context.transaction.change(
      rankChange(summed ? gain : result, filing, context.now),
    );
  }
  return { ...session, banked: progress.score };
}

/** What there is to bank: a winning time, or new points. */
function resultOf(
  { visitor }: Context,
  session: Session,
  progress: Progress,
): Result | undefined {
  const { userId, name } = visitor;
  const { level, moves, score } = progress;
  const value = { name, session: session.id, level, moves };
  if (gameOf(session).puzzles) {
    if (progress.status !== "won") return undefined;
    return { userId, value, measure: "seconds", amount: secondsTaken(session) };
  }
  if (score <= session.banked) return undefined;
  return { userId, value, measure: "points", amount: score };
}

/** A game under way must not bring back a score that a reset removed. */
async function checkResets(
  { transaction }: Context,
  session: Session,
): Promise<Session> {
  const [count, stamp] = session.resets;
  if (transaction.assume(RESETS, stamp)) return session;
  const resets = await transaction.read(RESETS);
  const countNow = resets?.[leaderboardId(session.slot, session.variant)] ?? 0;
  if (countNow !== count) return { ...session, ranking: "wiped" };
  return { ...session, resets: [count, transaction.stamp(RESETS)] };
}

function recordEnd(
  context: Context,
  session: Session,
  progress: Progress,
): Session {
  const { transaction, visitor, slot } = context;
  const { variant, title, endedAt = context.now } = session;
  const day = dayBegun(session);
  let career = withGame(session, progress);
  if (slot === DAILY && session.ranking !== "closed") {
    career = { ...career, streak: withDay(career.streak ?? NO_STREAK, day) };
    const streak = withDay(context.serverStreak, day);
    if (streak !== context.serverStreak)
      transaction.write(SERVER_STREAK, streak);
    context.serverStreak = streak;
  }
  const replay = makeReplay(gameOf(session), session.play);
  const saved = { slot, variant, title, day, endedAt, replay };
  transaction.write(careerKey(visitor.userId, slot), career);
  transaction.write(replayKey(visitor.userId, slot), saved);
  return { ...session, career };
}

function withGame(
  { career, wreckedBeforeHint }: Session,
  progress: Progress,
): Career {
  const won = progress.status === "won" && wreckedBeforeHint === undefined;
  return {
    ...career,
    games: career.games + 1,
    wins: career.wins + Number(won),
    wrecked: career.wrecked + (wreckedBeforeHint ?? progress.wrecked),
  };
}

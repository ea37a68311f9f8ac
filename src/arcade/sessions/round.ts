// The round that a game belongs to: a day of the calendar, or a hosted one.

import type { Transaction } from "../../store/transaction.js";
import { type Day, dateOf } from "../calendar.js";
import { DAILY_GRACE_MS, modeOf, type Slot } from "../modes.js";
import { roundKey } from "../records.js";
import { leaderboardId, tableOf } from "../results/tables.js";
import type { Round, RoundTry } from "../shapes.js";

/** What a session and its replay both know of when they were played. */
interface Dated {
  readonly slot: Slot;
  readonly variant: string;
  readonly round?: RoundTry;
}

/** The daily game's round on `day`, a hosted game's own round, or nothing. */
export function roundOn(
  { slot, variant, round }: Dated,
  day: Day,
  dayEndsAt: number,
): Round | undefined {
  const mode = modeOf(slot);
  if (mode.kind !== "calendar") return round;
  return {
    id: dateOf(day),
    closesAt: dayEndsAt + DAILY_GRACE_MS,
    tries: mode.tries,
    table: tableOf(leaderboardId(slot, variant), "today", day),
  };
}

/**
 * Refreshes a game's copy of its closing time, since an event can end early.
 */
export async function withLatestClose<Saved extends Dated>(
  transaction: Transaction,
  saved: Saved,
): Promise<Saved> {
  const { round } = saved;
  const latest = round && (await transaction.read(roundKey(round.id)));
  if (!round || !latest) return saved;
  return { ...saved, round: { ...round, closesAt: latest.closesAt } };
}

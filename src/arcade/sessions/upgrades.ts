import {
  DAILY_VARIANT,
  type RobotsRules,
  SPRINT_VARIANT,
} from "../../games/robots/rules.js";
import type { StoreEntry } from "../../store/store.js";
import { type Key, readRecord } from "../../store/transaction.js";
import { readDailyPodium } from "../announcements/days.js";
import { DAY_MS, type Day } from "../calendar.js";
import type { Context } from "../context.js";
import { DAILY } from "../modes.js";
import { DAILY_RULES, sessionKey } from "../records.js";
import type { SavedReplay, Session } from "../shapes.js";
import { dayBegun } from "./session.js";

// The daily game was once five long levels. A day that began under those rules
// ends under them, so that no podium mixes two games.

/** A search of more records than this would make a member's command late. */
const MOST_RECORDS_SEARCHED = 20_000;
/** Nobody's game of today was last saved longer ago than this. */
const RECENT_MS: number = 3 * DAY_MS;

/** The variant whose rules the daily game has on `day`. */
export async function dailyRulesOn(
  context: Context,
  day: Day,
): Promise<string> {
  const { transaction } = context;
  let rules = await transaction.read(DAILY_RULES);
  if (!rules) {
    rules = { sprintFrom: (await wasPlayed(context, day)) ? day + 1 : day };
    transaction.write(DAILY_RULES, rules);
  }
  return day < rules.sprintFrom ? DAILY_VARIANT : SPRINT_VARIANT;
}

/** A daily game's variant names its tables. This one names its rules. */
export function rulesVariantOf({ variant, replay }: SavedReplay): string {
  const isSprint = (replay.settings as RobotsRules).combos;
  return variant === DAILY_VARIANT && isSprint ? SPRINT_VARIANT : variant;
}

/** If the server is too large to tell, it takes the day to have been played. */
async function wasPlayed(
  { arcade, caller: { scope } }: Context,
  day: Day,
): Promise<boolean> {
  const { total } = await readDailyPodium(arcade, scope, "today", day);
  if (total > 0) return true;
  let searched = 0;
  for await (const entries of arcade.store.list(scope)) {
    searched += entries.length;
    if (searched > MOST_RECORDS_SEARCHED) return true;
    const reading = entries
      .flatMap(recentDailyGame)
      .map((key) => readRecord(arcade, scope, key));
    const sessions = await Promise.all(reading);
    if (sessions.some((it) => it && dayBegun(it) === day)) return true;
  }
  return false;
}

function recentDailyGame({ name, ttl = 0 }: StoreEntry): Key<Session>[] {
  const key = sessionKey(name.split(":")[1] ?? "", DAILY.slot);
  return key.name === name && (key.ttl ?? 0) - ttl < RECENT_MS ? [key] : [];
}

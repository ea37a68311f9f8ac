/** Days since 1 January 1970, in UTC. */
export type Day = number;

export const HOUR_MS: number = 60 * 60 * 1000;
export const DAY_MS: number = 24 * HOUR_MS;
export const WEEK_DAYS = 7;

export const PERIODS = ["today", "week", "all"] as const;
export type Period = (typeof PERIODS)[number];

/** Day 0 was a Thursday. */
const MONDAY_TO_THURSDAY = 3;

export function dayOf(time: number): Day {
  return Math.floor(time / DAY_MS);
}

export function startOf(day: Day): number {
  return day * DAY_MS;
}

export function dateOf(day: Day): string {
  return new Date(startOf(day)).toISOString().slice(0, "yyyy-mm-dd".length);
}

export function mondayOf(day: Day): Day {
  return day - ((day + MONDAY_TO_THURSDAY) % WEEK_DAYS);
}

/** Such as 2026-W53. A week belongs to the year that has its Thursday. */
export function isoWeekOf(day: Day): string {
  const thursday = mondayOf(day) + MONDAY_TO_THURSDAY;
  const year = new Date(startOf(thursday)).getUTCFullYear();
  const week =
    Math.floor((thursday - dayOf(Date.UTC(year, 0))) / WEEK_DAYS) + 1;
  return `${year}-W${String(week).padStart(2, "0")}`;
}

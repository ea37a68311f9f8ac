// The clocks of time zones. A server that stays in UTC never loads luxon.
import { createRequire } from "node:module";
import type * as Luxon from "luxon";

export const UTC = "UTC";

const MIDNIGHTS_KEPT = 10_000;

const midnights: Map<string, number> = new Map();

function luxon(): typeof Luxon {
  return createRequire(import.meta.url)("luxon");
}

/** The first instant of a date, such as 2026-03-04, in a zone. */
export function midnightIn(zone: string, date: string): number {
  const key = `${zone} ${date}`;
  const known = midnights.get(key);
  if (known !== undefined) return known;
  // Where clocks go back at one in the morning, midnight comes twice.
  const both = luxon().DateTime.fromISO(date, { zone }).getPossibleOffsets();
  const first = Math.min(...both.map((each) => each.toMillis()));
  if (midnights.size >= MIDNIGHTS_KEPT) midnights.clear();
  midnights.set(key, first);
  return first;
}

/** In minutes east of UTC. */
export function offsetIn(zone: string, time: number): number {
  return luxon().DateTime.fromMillis(time, { zone }).offset;
}

export function isZone(name: string): boolean {
  return luxon().IANAZone.isValidZone(name);
}

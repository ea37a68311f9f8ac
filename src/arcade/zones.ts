// Time zones by name. A server that stays in UTC never loads luxon.
import { createRequire } from "node:module";
import { distance } from "fastest-levenshtein";
import type * as Luxon from "luxon";

export const UTC = "UTC";

/** Node lists these under the names that they once had. */
const RENAMED: Readonly<Record<string, string>> = {
  "Africa/Asmera": "Africa/Asmara",
  "America/Godthab": "America/Nuuk",
  "Asia/Calcutta": "Asia/Kolkata",
  "Asia/Katmandu": "Asia/Kathmandu",
  "Asia/Rangoon": "Asia/Yangon",
  "Asia/Saigon": "Asia/Ho_Chi_Minh",
  "Atlantic/Faeroe": "Atlantic/Faroe",
  "Europe/Kiev": "Europe/Kyiv",
  "Pacific/Enderbury": "Pacific/Kanton",
  "Pacific/Ponape": "Pacific/Pohnpei",
  "Pacific/Truk": "Pacific/Chuuk",
};

/** Longer than any zone's name. It bounds the search for near ones. */
const LONGEST_NAME = 64;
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

export function findZone(typed: string): string | undefined {
  const listed = zoneNames().find((name) => folded(name) === folded(typed));
  if (listed) return listed;
  // An alias has a slash. Without one, BST would be taken for Bangladesh.
  const alias = typed.trim();
  return alias.includes("/") && luxon().IANAZone.isValidZone(alias)
    ? alias
    : undefined;
}

/** Names that contain what was typed, and then those spelt most like it. */
export function nearestZones(typed: string, most: number): string[] {
  const wanted = folded(typed).slice(0, LONGEST_NAME);
  const gap = (name: string): number => {
    if (name.includes(wanted)) return 0;
    const city = name.slice(name.lastIndexOf("/") + 1);
    return Math.min(distance(wanted, name), distance(wanted, city));
  };
  return zoneNames()
    .map((name) => ({ name, gap: gap(folded(name)) }))
    .sort((first, second) => first.gap - second.gap)
    .slice(0, most)
    .map(({ name }) => name);
}

function zoneNames(): string[] {
  const listed = Intl.supportedValuesOf("timeZone");
  return [...new Set([UTC, ...listed.map((name) => RENAMED[name] ?? name)])];
}

/** So that "são paulo" finds Sao_Paulo. */
function folded(name: string): string {
  return name
    .trim()
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/\s+/g, "_")
    .toLowerCase();
}

import { Refused } from "../../base/errors.js";
import { list, text } from "../../base/text.js";
import type { Scope } from "../../store/store.js";
import { readRecord, transact } from "../../store/transaction.js";
import { remind } from "../announcements/agenda.js";
import type { Arcade } from "../arcade.js";
import { type Calendar, withZone } from "../calendar.js";
import { CALENDAR } from "../records.js";
import { findZone, nearestZones } from "../zones.js";

const NEAREST_SHOWN = 3;

export function readCalendar(arcade: Arcade, scope: Scope): Promise<Calendar> {
  return readRecord(arcade, scope, CALENDAR);
}

export async function changeZone(
  arcade: Arcade,
  scope: Scope,
  typed: string,
): Promise<Calendar> {
  const zone = findZone(typed);
  if (!zone) {
    const nearest = list(nearestZones(typed, NEAREST_SHOWN));
    throw new Refused(text("timezone.unknown", { nearest }));
  }
  return transact(arcade, scope, async (transaction) => {
    const before = await transaction.read(CALENDAR);
    const at = arcade.now();
    const calendar = withZone(before, zone, at);
    // The next post and the next award were timed by the old zone.
    await remind(arcade, { duty: "post", server: scope, at });
    await remind(arcade, { duty: "role", server: scope, at });
    if (calendar) transaction.write(CALENDAR, calendar);
    else transaction.remove(CALENDAR);
    return calendar;
  });
}

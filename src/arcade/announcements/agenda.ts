// When each server next needs a look, soonest first. An entry only reminds:
// the server's own records say what is due, so a spare one is harmless.
import { encode } from "../../store/record.js";
import {
  apply,
  BOT_SCOPE,
  type Change,
  type Scope,
} from "../../store/store.js";
import { transact } from "../../store/transaction.js";
import type { Arcade } from "../arcade.js";
import { SHIFT } from "../records.js";

/** At one moment, they come in the order of their names: posts first. */
export type Duty = "post" | "role";

export interface Reminder {
  readonly duty: Duty;
  readonly server: Scope;
  readonly at: number;
}

const TABLE = "agenda";
/** Longer than any commit takes. */
const SECOND_LOOK_MS = 60_000;
const SHIFT_MS = 30_000;

/**
 * Call before the commit that makes something due, so that no crash comes
 * between. A look may then come too early, so a second one follows it.
 */
export function remind(arcade: Arcade, reminder: Reminder): Promise<void> {
  const later = arcade.now() + SECOND_LOOK_MS;
  const times = reminder.at < later ? [reminder.at, later] : [reminder.at];
  const entries = times.map((at) => entry({ ...reminder, at }));
  return apply(arcade.store, BOT_SCOPE, entries);
}

export async function dueReminders(
  { store, now }: Arcade,
  limit: number,
): Promise<Reminder[]> {
  const query = { table: TABLE, offset: 0, limit };
  const { rows } = await store.page(BOT_SCOPE, query);
  return rows
    .filter(({ order }) => order <= now())
    .map(({ member, order }) => {
      const [duty, server = ""] = member.split(":");
      return { duty: duty as Duty, server, at: order };
    });
}

/** Strikes a reminder out, and enters the `next`, if there is one. */
export function moveReminder(
  { store }: Arcade,
  done: Reminder,
  next: number | undefined,
): Promise<void> {
  return apply(store, BOT_SCOPE, [
    { op: "unrank", table: TABLE, member: nameOf(done) },
    ...(next === undefined ? [] : [entry({ ...done, at: next })]),
  ]);
}

/** Discord's limit is for the whole bot, so its processes take turns. */
export function takeShift(arcade: Arcade, worker: string): Promise<boolean> {
  return transact(arcade, BOT_SCOPE, async (transaction) => {
    const now = arcade.now();
    const shift = await transaction.read(SHIFT);
    if (shift && shift.worker !== worker && now < shift.until) return false;
    transaction.write(SHIFT, { worker, until: now + SHIFT_MS });
    return true;
  });
}

export function endShift(arcade: Arcade, worker: string): Promise<void> {
  return transact(arcade, BOT_SCOPE, async (transaction) => {
    const shift = await transaction.read(SHIFT);
    if (shift?.worker === worker) transaction.remove(SHIFT);
  });
}

function nameOf({ duty, server, at }: Reminder): string {
  return `${duty}:${server}:${at}`;
}

function entry(reminder: Reminder): Change {
  const member = nameOf(reminder);
  const row = { member, order: reminder.at, tie: "", text: encode({}) };
  return { op: "rank", table: TABLE, row, mode: "set" };
}

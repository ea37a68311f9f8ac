import { setImmediate as letOthersRun } from "node:timers/promises";
import type { Sqlite } from "./sqlite.js";

/** The expiry of what is kept for good. */
export const NEVER: number = Number.MAX_SAFE_INTEGER;

/** Not `<`, which SQLite would take as the end of the range to search. */
const EXPIRING: string = `expires <> ${NEVER}`;

/** How many to delete at a time. A table takes all of its rows with it. */
const BATCHES = { records: 200, tables: 5 } as const;

/** Deletes what has expired, in batches, so that presses pass between them. */
export async function sweep(sqlite: Sqlite, now: number): Promise<void> {
  for (const [kind, batch] of Object.entries(BATCHES)) {
    const removeSome = (): number => {
      // Made here and not with the tables, so that an older file gains it.
      sqlite.run(`CREATE INDEX IF NOT EXISTS expiring_${kind}
        ON ${kind} (expires) WHERE ${EXPIRING}`);
      return sqlite.run(
        `DELETE FROM ${kind} WHERE rowid IN (
           SELECT rowid FROM ${kind} INDEXED BY expiring_${kind}
           WHERE ${EXPIRING} AND expires <= ? LIMIT ${batch})`,
        now,
      );
    };
    while ((await sqlite.write(removeSome)) === batch) await letOthersRun();
  }
}

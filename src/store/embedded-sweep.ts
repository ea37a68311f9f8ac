import { setImmediate as letOthersRun } from "node:timers/promises";
import type { Sqlite } from "./sqlite.js";

/** The expiry of what is kept for good. */
export const NEVER: number = Number.MAX_SAFE_INTEGER;

/** How many to delete at a time. A table takes all of its rows with it. */
const BATCHES = { records: 200, tables: 5 } as const;

/** Deletes what has expired, in batches, so that presses pass between them. */
export async function sweep(sqlite: Sqlite, now: number): Promise<void> {
  for (const [kind, batch] of Object.entries(BATCHES)) {
    const removeSome = (): number => {
      // Made here and not with the tables, so that an older file gains it.
      sqlite.run(`CREATE INDEX IF NOT EXISTS expiring_${kind}
        ON ${kind} (expires) WHERE expires < ${NEVER}`);
      return sqlite.run(
        `DELETE FROM ${kind} WHERE rowid IN (
           SELECT rowid FROM ${kind} INDEXED BY expiring_${kind}
           WHERE expires < ${NEVER} AND expires <= ? LIMIT ${batch})`,
        now,
      );
    };
    while ((await sqlite.write(removeSome)) === batch) await letOthersRun();
  }
}

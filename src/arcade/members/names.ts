// A table's row holds the name under which it was earned. A profile holds the
// latest one, so that a rename reaches every table with one write.
import type { Page, Scope } from "../../store/store.js";
import {
  readRecord,
  type Storage,
  type Transaction,
  transact,
} from "../../store/transaction.js";
import type { Caller } from "../caller.js";
import { profileKey } from "../records.js";
import type { Profile } from "../shapes.js";

interface Named {
  readonly userId: string;
  readonly name: string;
}

/** Someone who has never played here has no profile, and is not given one. */
export function updateName(
  transaction: Transaction,
  { userId, name }: Caller,
  profile: Profile | undefined,
): void {
  if (profile && profile.name !== name)
    transaction.write(profileKey(userId), { ...profile, name });
}

export function refreshName(storage: Storage, caller: Caller): Promise<void> {
  return transact(storage, caller.scope, async (transaction) => {
    const profile = await transaction.read(profileKey(caller.userId));
    updateName(transaction, caller, profile);
  });
}

/** One round trip for the whole page. */
export async function withLatestNames<Line extends Named>(
  storage: Storage,
  scope: Scope,
  page: Page<Line>,
): Promise<Page<Line>> {
  const rows = page.rows.map(async (row) => {
    const profile = await readRecord(storage, scope, profileKey(row.userId));
    // A row with no name is damaged, and should still say so.
    return { ...row, name: row.name && (profile?.name ?? row.name) };
  });
  return { ...page, rows: await Promise.all(rows) };
}

// Records that several members own cannot be found by a member's id. So each
// member has a list of theirs, which erasure follows.
import type { Key, Transaction } from "../../store/transaction.js";
import { declarationOf, sharesKey } from "../records.js";
import type { Shares } from "../shapes.js";

/**
 * Call in the commit that first names the member in these records. Those in
 * `dropped` must no longer name them.
 */
export async function noteShares(
  transaction: Transaction,
  userId: string,
  keys: readonly Key<unknown>[],
  now: number,
  dropped: readonly Key<unknown>[] = [],
): Promise<void> {
  const shares = await sharesOf(transaction, userId);
  if (dropped.length === 0 && keys.every(({ name }) => name in shares)) return;
  const kept = await Promise.all(
    Object.entries(shares).map(async ([name, seenAt]) => {
      if (dropped.some((key) => key.name === name)) return [];
      const declaration = declarationOf(name);
      if (now < seenAt + (declaration?.ttl ?? Infinity)) {
        return [[name, seenAt] as const];
      }
      return (await transaction.read({ name })) ? [[name, now] as const] : [];
    }),
  );
  const added = keys.map(({ name }) => [name, now] as const);
  const entries = [...kept.flat(), ...added];
  transaction.write(sharesKey(userId), Object.fromEntries(entries));
}

/** The member's shared records of one kind, oldest first. Some may be gone. */
export async function sharedKeys<Value>(
  transaction: Transaction,
  userId: string,
  keyOf: () => Key<Value>,
): Promise<Key<Value>[]> {
  const { name: kind, ttl } = keyOf();
  return Object.keys(await sharesOf(transaction, userId))
    .filter((name) => declarationOf(name)?.kind === kind)
    .map((name) => ({ name, ttl }));
}

async function sharesOf(
  transaction: Transaction,
  userId: string,
): Promise<Shares> {
  return (await transaction.read(sharesKey(userId))) ?? {};
}

/** Takes the member out of each record that they share. */
export async function leaveShares(
  transaction: Transaction,
  userId: string,
): Promise<void> {
  const names = Object.keys(await sharesOf(transaction, userId));
  const owners = await Promise.all(
    names.map((name) => leave(transaction, name, userId)),
  );
  // A record's name may hold the member's id, so it leaves others' lists too.
  const unlisting = [...new Set(owners.flat())].map(async (owner) => {
    const gone = names.filter((_, at) => owners[at]?.includes(owner));
    const shares = Object.entries(await sharesOf(transaction, owner));
    const kept = shares.filter(([name]) => !gone.includes(name));
    transaction.write(sharesKey(owner), Object.fromEntries(kept));
  });
  await Promise.all(unlisting);
}

/** Returns who owned the record, if it went with the member. */
async function leave(
  transaction: Transaction,
  name: string,
  userId: string,
): Promise<readonly string[]> {
  const { ttl, sharing } = declarationOf(name) ?? {};
  const key = { name, ttl };
  const value = await transaction.read(key);
  if (transaction.wasDamaged(key)) transaction.remove(key);
  if (!sharing || value === undefined) return [];
  const owners = sharing.ownersOf(value);
  if (!owners.includes(userId)) return [];
  const rest = sharing.without(value, userId);
  if (rest === undefined) transaction.remove(key);
  else transaction.write(key, rest);
  return rest === undefined ? owners : [];
}

import { freshSeed } from "../../engine/random.js";
import type { Transaction } from "../../store/transaction.js";
import { DAILY_SECRET } from "../records.js";

/** A transaction does not read its own writes, and would make a second. */
const KNOWN: WeakMap<Transaction, Promise<string>> = new WeakMap();

/** The server's own, which is made when it is first needed. */
export function secretOf(transaction: Transaction): Promise<string> {
  const secret = KNOWN.get(transaction) ?? readOrMake(transaction);
  KNOWN.set(transaction, secret);
  return secret;
}

async function readOrMake(transaction: Transaction): Promise<string> {
  const stored = await transaction.read(DAILY_SECRET);
  if (stored) return stored;
  const secret = freshSeed();
  transaction.write(DAILY_SECRET, secret);
  return secret;
}

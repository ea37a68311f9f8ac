import { freshSeed } from "../../engine/random.js";
import type { Transaction } from "../../store/transaction.js";
import { SERVER_SECRET } from "../records.js";

/** The server's own secret, which is made when it is first needed. */
export async function secretOf(transaction: Transaction): Promise<string> {
  await transaction.read(SERVER_SECRET);
  // Another caller may have made it while this one waited for the read.
  const stored = transaction.peek(SERVER_SECRET);
  if (stored) return stored;
  const secret = freshSeed();
  transaction.write(SERVER_SECRET, secret);
  return secret;
}

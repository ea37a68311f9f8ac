import { type Transaction, transact } from "../store/transaction.js";
import type { Arcade } from "./arcade.js";
import type { Caller } from "./caller.js";

/** One caller's transaction, and the time at which it began. */
export interface Context {
  readonly arcade: Arcade;
  readonly caller: Caller;
  readonly transaction: Transaction;
  readonly now: number;
}

/** Runs `body` and commits. It is run again if another commit came first. */
export function withContext<Result>(
  arcade: Arcade,
  caller: Caller,
  body: (context: Context) => Promise<Result>,
): Promise<Result> {
  return transact(arcade, caller.scope, (transaction) =>
    body({ arcade, caller, transaction, now: arcade.now() }),
  );
}

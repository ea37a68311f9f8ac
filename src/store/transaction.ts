import { setTimeout as sleep } from "node:timers/promises";
import {
  DAMAGED,
  decode,
  encode,
  NewerFormatError,
  stampOf,
} from "./record.js";
import {
  type Change,
  type Page,
  type Query,
  type Scope,
  type Store,
  StoreError,
} from "./store.js";
import { Turns } from "./turns.js";

/** Names a record, and the type of its value. */
export interface Key<Value> {
  readonly name: string;
  readonly ttl?: number;
  /** Never set: it only carries the type. */
  readonly holds?: Value;
}

export interface Storage {
  readonly store: Store;
  reportDamage(scope: Scope, name: string): void;
  /** Throws to stop changes that are no longer wanted. */
  beforeCommit?(): void;
}

const MAX_RETRIES = 100;
const LONGEST_PAUSE_MS = 20;

/** Those who lost a race in this process retry in turn, a line to a scope. */
const RETRIES: Turns = new Turns();

/** One shared instance: a lost race is routine, and needs no stack trace. */
const CONFLICT: Error = new Error("A record changed since it was read");

/** Gathers changes, which land only if all that was read is unchanged. */
export class Transaction {
  readonly #storage: Storage;
  readonly #scope: Scope;
  readonly #isRetry: boolean;
  readonly #expected: Map<string, string> = new Map();
  readonly #damaged: string[] = [];
  #changes: Change[] = [];
  #hasLanded = false;

  constructor(storage: Storage, scope: Scope, isRetry = false) {
    this.#storage = storage;
    this.#scope = scope;
    this.#isRetry = isRetry;
  }

  /** A damaged record is reported, and reads as missing. */
  async read<Value>({ name }: Key<Value>): Promise<Value | undefined> {
    const text = await this.#storage.store.read(this.#scope, name);
    // The first read counts: a change between two reads is a conflict too.
    if (!this.#expected.has(name)) this.#expected.set(name, stampOf(text));
    if (text === undefined) return undefined;
    const value = decode(text, { record: name });
    if (value !== DAMAGED) return value as Value;
    this.#damaged.push(name);
    this.#storage.reportDamage(this.#scope, name);
    return undefined;
  }

  wasDamaged({ name }: Key<unknown>): boolean {
    return this.#damaged.includes(name);
  }

  /** The stamp of a record that has been read. */
  stamp({ name }: Key<unknown>): string {
    const stamp = this.#expected.get(name);
    if (stamp === undefined) throw new Error(`${name} has not been read`);
    return stamp;
  }

  /**
   * Saves a round trip by betting that a record still has an earlier stamp.
   * Returns false on a retry or a bet known lost: the caller must then read.
   */
  assume({ name }: Key<unknown>, stamp: string): boolean {
    if (this.#isRetry) return false;
    if ((this.#expected.get(name) ?? stamp) !== stamp) return false;
    this.#expected.set(name, stamp);
    return true;
  }

  write<Value>({ name, ttl }: Key<Value>, value: Value): void {
    this.change({ op: "put", key: name, text: encode(value), ttl });
  }

  remove({ name }: Key<unknown>): void {
    this.change({ op: "delete", key: name });
  }

  change(change: Change): void {
    this.#changes.push(change);
  }

  async commit(query?: Query): Promise<Page | undefined> {
    const { store } = this.#storage;
    const changes = this.#changes;
    if (changes.length === 0) return query && store.page(this.#scope, query);
    this.#storage.beforeCommit?.();
    this.#changes = [];
    const batch = { expected: this.#expected, changes, query };
    const receipt = await store.commit(this.#scope, batch);
    if (receipt.outcome !== "done") {
      throw receipt.outcome === "conflict" ? CONFLICT : new NewerFormatError();
    }
    this.#hasLanded = true;
    return receipt.page;
  }

  /** Whether someone else has changed what was read, before any commit. */
  async isStale(): Promise<boolean> {
    if (this.#hasLanded) return false;
    const { store } = this.#storage;
    const changed = [...this.#expected].map(
      async ([name, stamp]) =>
        stampOf(await store.read(this.#scope, name)) !== stamp,
    );
    return (await Promise.all(changed)).includes(true);
  }
}

type Body<Result> = (transaction: Transaction) => Promise<Result>;

/** Runs `body` and commits, afresh each time that someone else got first. */
export async function transact<Result>(
  storage: Storage,
  scope: Scope,
  body: Body<Result>,
): Promise<Result> {
  const won = await attempt(new Transaction(storage, scope), body);
  if (won) return won.result;
  return RETRIES.take(scope, async () => {
    for (let retry = 1; retry <= MAX_RETRIES; retry++) {
      const won = await attempt(new Transaction(storage, scope, true), body);
      if (won) return won.result;
      // The rival may be another process, which chance puts out of step.
      await sleep(Math.random() * Math.min(retry, LONGEST_PAUSE_MS));
    }
    throw new StoreError("Too many changes at once to the same records");
  });
}

/** Gives nothing if it lost a race. An error counts only on fresh reads. */
async function attempt<Result>(
  transaction: Transaction,
  body: Body<Result>,
): Promise<{ readonly result: Result } | undefined> {
  try {
    const result = await body(transaction);
    await transaction.commit();
    return { result };
  } catch (error) {
    if (error === CONFLICT) return undefined;
    if (error instanceof StoreError) throw error;
    if (await transaction.isStale()) return undefined;
    throw error;
  }
}

export function readRecord<Value>(
  storage: Storage,
  scope: Scope,
  key: Key<Value>,
): Promise<Value | undefined> {
  return new Transaction(storage, scope).read(key);
}

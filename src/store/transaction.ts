import { setTimeout as sleep } from "node:timers/promises";
import {
  DAMAGED,
  decode,
  encode,
  NewerFormatError,
  stampOf,
} from "./record.js";
import { RetryQueue } from "./retry-queue.js";
import {
  type Change,
  type Page,
  type Scope,
  type Store,
  StoreError,
  type TableQuery,
} from "./store.js";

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

/**
 * Transactions that lost a race in this process retry one at a time, by scope.
 */
const RETRIES: RetryQueue = new RetryQueue();

/** One shared instance: a lost race is routine, and needs no stack trace. */
const CONFLICT: Error = new Error("A record changed since it was read");

/** Gathers changes, which land only if all that was read is unchanged. */
export class Transaction {
  readonly #storage: Storage;
  readonly #scope: Scope;
  readonly #isRetry: boolean;
  readonly #expected: Map<string, string> = new Map();
  readonly #damaged: string[] = [];
  /** By name, each record as it was first read or last written here. */
  readonly #values: Map<string, unknown> = new Map();
  #changes: Change[] = [];
  #hasLanded = false;

  constructor(storage: Storage, scope: Scope, isRetry = false) {
    this.#storage = storage;
    this.#scope = scope;
    this.#isRetry = isRetry;
  }

  /**
   * Sees this transaction's own writes, and asks the store only for a record
   * that it has not met. A damaged record is reported, and reads as missing.
   */
  async read<Value>(key: Key<Value>): Promise<Value | undefined> {
    const { name } = key;
    if (!this.#values.has(name))
      this.#receive(name, await this.#storage.store.read(this.#scope, name));
    return this.peek(key);
  }

  /** A record that this transaction has already read or written. */
  peek<Value>({ name }: Key<Value>): Value | undefined {
    return this.#values.get(name) as Value | undefined;
  }

  /**
   * Saves a round trip by trusting an earlier `copy` of a record. If the copy
   * is out of date, the commit fails and the retry reads the record.
   */
  async readTrusting<Value>(
    key: Key<Value>,
    copy: Value | undefined,
  ): Promise<Value | undefined> {
    const isTrusted =
      !this.#values.has(key.name) &&
      this.assume(key, stampOf(copy && encode(copy)));
    return isTrusted ? copy : this.read(key);
  }

  get hasChanges(): boolean {
    return this.#changes.length > 0;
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
   * Makes the commit depend on a record's `stamp` without reading it. Returns
   * false on a retry, or if it is known to differ: the caller must then read.
   */
  assume({ name }: Key<unknown>, stamp: string): boolean {
    if (this.#isRetry) return false;
    if ((this.#expected.get(name) ?? stamp) !== stamp) return false;
    this.#expected.set(name, stamp);
    return true;
  }

  write<Value>({ name, ttl }: Key<Value>, value: Value): void {
    this.#values.set(name, value);
    this.change({ op: "put", key: name, text: encode(value), ttl });
  }

  remove({ name }: Key<unknown>): void {
    this.#values.set(name, undefined);
    this.change({ op: "delete", key: name });
  }

  change(change: Change): void {
    this.#changes.push(change);
  }

  async commit(query?: TableQuery): Promise<Page | undefined> {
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

  #receive(name: string, text: string | undefined): void {
    if (!this.#expected.has(name)) this.#expected.set(name, stampOf(text));
    if (this.#values.has(name)) return;
    const value = text === undefined ? text : decode(text, { record: name });
    this.#values.set(name, value === DAMAGED ? undefined : value);
    if (value !== DAMAGED) return;
    this.#damaged.push(name);
    this.#storage.reportDamage(this.#scope, name);
  }
}

type TransactionBody<Result> = (transaction: Transaction) => Promise<Result>;

/** Runs `body` and commits, afresh each time that someone else got first. */
export async function transact<Result>(
  storage: Storage,
  scope: Scope,
  body: TransactionBody<Result>,
): Promise<Result> {
  const won = await attempt(new Transaction(storage, scope), body);
  if (won) return won.result;
  return RETRIES.run(scope, async () => {
    for (let retry = 1; retry <= MAX_RETRIES; retry++) {
      const won = await attempt(new Transaction(storage, scope, true), body);
      if (won) return won.result;
      // The other writer may be another process, so wait for a random time.
      await sleep(Math.random() * Math.min(retry, LONGEST_PAUSE_MS));
    }
    throw new StoreError("Too many changes at once to the same records");
  });
}

/**
 * Returns nothing if it lost a race. An error from `body` is thrown only if
 * what it read is still current.
 */
async function attempt<Result>(
  transaction: Transaction,
  body: TransactionBody<Result>,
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

import type Database from "libsql";

/** Well inside Discord's three seconds, so that the member hears why. */
export const LOCK_WAIT_MS = 1000;
export const LOCK_POLL_MS = 4;

/** Keeps a flood of writes from holding the lock and the event loop long. */
const LARGEST_GROUP = 500;

interface Write {
  readonly work: () => unknown;
  readonly resolve: (result: unknown) => void;
  readonly reject: (error: unknown) => void;
  /** Set when it first finds the file locked. */
  deadline?: number;
}

function isBusy(error: unknown): boolean {
  return /^SQLITE_BUSY/.test(Object(error).code);
}

/**
 * Commits the writes that wait together as one transaction, so that they share
 * one sync to disk. None is answered before that sync.
 */
export class WriteQueue {
  readonly #database: Database.Database;
  readonly #savepoint: Database.Statement;
  readonly #release: Database.Statement;
  #waiting: Write[] = [];
  #isScheduled = false;

  constructor(database: Database.Database) {
    this.#database = database;
    this.#savepoint = database.prepare("SAVEPOINT write");
    this.#release = database.prepare("RELEASE write");
  }

  add<Result>(work: () => Result): Promise<Result> {
    return new Promise<unknown>((resolve, reject) => {
      this.#waiting.push({ work, resolve, reject });
      if (this.#isScheduled) return;
      this.#isScheduled = true;
      // By then, every press that arrived with this one has joined it.
      setImmediate(() => this.#flush());
    }) as Promise<Result>;
  }

  /** Gives what is waiting one last try, and fails the rest with `error`. */
  close(error: Error): void {
    this.#commit(this.#waiting.splice(0));
    for (const { reject } of this.#waiting.splice(0)) reject(error);
  }

  #flush(): void {
    const wasLocked = !this.#commit(this.#waiting.splice(0, LARGEST_GROUP));
    this.#isScheduled = this.#waiting.length > 0;
    if (!this.#isScheduled) return;
    if (wasLocked) setTimeout(() => this.#flush(), LOCK_POLL_MS);
    else setImmediate(() => this.#flush());
  }

  /** Returns false if another process has the lock. */
  #commit(group: readonly Write[]): boolean {
    if (group.length === 0) return true;
    try {
      const answers = atomically(this.#database, () =>
        group.map((write) => this.#attempt(write)),
      );
      for (const answer of answers) answer();
    } catch (error) {
      if (isBusy(error)) {
        this.#keepWaiting(group, error);
        return false;
      }
      for (const { reject } of group) reject(error);
    }
    return true;
  }

  /** Undoes a write that fails, and no other. Returns how to answer it. */
  #attempt({ work, resolve, reject }: Write): () => void {
    this.#savepoint.run([]);
    try {
      const result = work();
      this.#release.run([]);
      return () => resolve(result);
    } catch (error) {
      // A full disk has undone the whole group.
      if (!this.#database.inTransaction) throw error;
      this.#database.exec("ROLLBACK TO write; RELEASE write");
      return () => reject(error);
    }
  }

  #keepWaiting(group: readonly Write[], error: unknown): void {
    const now = performance.now();
    const writes = [...group, ...this.#waiting];
    this.#waiting = [];
    for (const write of writes) {
      write.deadline ??= now + LOCK_WAIT_MS;
      if (now > write.deadline) write.reject(error);
      else this.#waiting.push(write);
    }
  }
}

/**
 * The lock is taken through `exec`. libsql leaves a prepared statement open
 * when it finds the file locked, and later writes then seem to succeed but
 * are never committed.
 */
export function atomically<Result>(
  database: Database.Database,
  work: () => Result,
): Result {
  database.exec("BEGIN IMMEDIATE");
  try {
    const result = work();
    database.exec("COMMIT");
    return result;
  } catch (error) {
    // A full disk rolls back by itself.
    if (database.inTransaction) database.exec("ROLLBACK");
    throw error;
  }
}

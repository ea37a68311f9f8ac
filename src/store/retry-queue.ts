import { withTimeout } from "../base/deadline.js";

/**
 * The next retry starts after this long, even if the one before is not done.
 */
const TURN_MS = 250;
/** The longest total wait, in case the store has stalled. */
const LONGEST_WAIT_MS = 2000;

/** Runs retries one at a time, to reduce conflicts. It is not a lock. */
export class RetryQueue {
  /** By queue name: settles when the last retry in that queue is done. */
  readonly #lasts: Map<string, Promise<void>> = new Map();

  run<Result>(line: string, work: () => Promise<Result>): Promise<Result> {
    const ready = atMost(LONGEST_WAIT_MS, this.#lasts.get(line));
    const result = ready.then(work);
    const over: Promise<void> = ready
      .then(() => atMost(TURN_MS, result))
      .then(() => {
        if (this.#lasts.get(line) === over) this.#lasts.delete(line);
      });
    this.#lasts.set(line, over);
    return result;
  }
}

async function atMost(limit: number, work?: Promise<unknown>): Promise<void> {
  const ignore = (): void => undefined;
  if (work) await withTimeout(limit, work.then(ignore, ignore), ignore);
}

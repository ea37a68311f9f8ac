import { withTimeout } from "../base/deadline.js";

/** A slow turn, or one that waits for a later one, is overtaken after this. */
const TURN_MS = 250;
/** Nor does anyone wait longer than this in all, if the store has stalled. */
const LONGEST_WAIT_MS = 2000;

/** Lets rivals go one at a time. It is a courtesy, and never a lock. */
export class RetryQueue {
  /** By line: settles when the last turn in it is over. */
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

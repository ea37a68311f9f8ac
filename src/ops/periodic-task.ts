/**
 * Runs background work on a timer and on request, never twice at once. A
 * request that comes during a run causes one more run.
 */
export class PeriodicTask {
  readonly #work: () => Promise<void>;
  readonly #timer: NodeJS.Timeout;
  #latest: Promise<void> = Promise.resolve();
  #waiting = false;

  /** `work` must handle its own errors. */
  constructor(work: () => Promise<void>, everyMs: number) {
    this.#work = work;
    this.#timer = setInterval(() => this.run(), everyMs).unref();
  }

  run(): Promise<void> {
    if (!this.#waiting) {
      this.#waiting = true;
      this.#latest = this.#latest.then(() => {
        this.#waiting = false;
        return this.#work();
      });
    }
    return this.#latest;
  }

  stop(): Promise<void> {
    clearInterval(this.#timer);
    return this.#latest;
  }
}

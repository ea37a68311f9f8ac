import { createRequire } from "node:module";
import { Piscina } from "piscina";
import { within } from "../base/deadline.js";
import { Refused } from "../base/errors.js";
import { text } from "../base/text.js";
import { processTime } from "./deadline.js";
import type { Input, JobName, Order, Output } from "./thread.js";

export const MAX_QUEUE = 16;
const IDLE_MS: number = 10 * 60 * 1000;

/** Threads that take jobs in turn, and skip any that is already late. */
export class Pool {
  readonly #threads: Piscina;

  constructor(maxThreads: number, niceIncrement: number) {
    this.#threads = new Piscina({
      // Always the built file: a thread cannot load TypeScript.
      filename: createRequire(import.meta.url).resolve("#worker"),
      minThreads: 0,
      maxThreads,
      idleTimeout: IDLE_MS,
      niceIncrement,
      // The default blocks an idle thread, which then frees no memory.
      atomics: "disabled",
    });
  }

  /**
   * A job that has begun runs on, since each has a bound on its cost. Ending
   * its thread would make the next job wait for a new one, and be late too.
   */
  async run<Name extends JobName>(
    name: Name,
    input: Input<Name>,
    limit: number,
  ): Promise<Output<Name>> {
    if (this.#threads.queueSize >= MAX_QUEUE) {
      throw new Refused(text("fault.busy"));
    }
    const order: Order = { name, input, dueAt: processTime() + limit };
    const done = await within(limit, this.#threads.run(order), () => undefined);
    if (!done) throw new Refused(text("fault.work-late"));
    return done.output;
  }

  close(): Promise<void> {
    return this.#threads.destroy();
  }
}

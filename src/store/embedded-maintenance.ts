import { messageOf } from "../base/errors.js";
import { sweep } from "./embedded-sweep.js";
import { wipeUnusedSpace } from "./embedded-wipe.js";
import type { Sqlite } from "./sqlite.js";

const TIDY_EVERY_MS: number = 60 * 60 * 1000;

/**
 * Takes what has expired or been erased out of the file and its log. Every
 * pass covers the whole file, so a restart has nothing to remember.
 */
export class Maintenance {
  readonly #sqlite: Sqlite;
  readonly #now: () => number;
  #timer: NodeJS.Timeout | undefined;
  #passes: Promise<void> = Promise.resolve();
  #isWipeDue = false;
  #warn: ((message: string) => void) | undefined;

  constructor(sqlite: Sqlite, now: () => number) {
    this.#sqlite = sqlite;
    this.#now = now;
  }

  start(warn?: (message: string) => void): void {
    this.#warn = warn;
    this.#queuePass();
    this.#timer = setInterval(() => this.#queuePass(), TIDY_EVERY_MS).unref();
  }

  /** Does what is quick at any size, and leaves the wipe to the next pass. */
  async afterErasure(): Promise<void> {
    this.#isWipeDue = true;
    await sweep(this.#sqlite, this.#now());
    await this.#sqlite.checkpoint();
  }

  /** Leaves no erasure unwiped, since the next start may be far off. */
  async stop(): Promise<void> {
    clearInterval(this.#timer);
    if (this.#timer || this.#isWipeDue) this.#queuePass(this.#isWipeDue);
    await this.#passes;
  }

  #queuePass(wipes = true): void {
    this.#passes = this.#passes
      .then(() => this.#pass(wipes))
      .catch((error: unknown) => {
        // Reads skip what has expired, so a failed pass can wait for the next.
        this.#isWipeDue = true;
        this.#warn?.(
          `The embedded store could not be tidied (${messageOf(error)}), so ` +
            "erased data may still be in its file. The bot tries again each " +
            "hour, and at each start.",
        );
      });
  }

  async #pass(wipes: boolean): Promise<void> {
    this.#isWipeDue = false;
    await sweep(this.#sqlite, this.#now());
    if (wipes) await wipeUnusedSpace(this.#sqlite);
    await this.#sqlite.checkpoint();
  }
}

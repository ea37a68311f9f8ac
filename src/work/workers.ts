import { createRequire } from "node:module";
import { Piscina } from "piscina";
import type { Thinker } from "../arcade/arcade.js";
import { Refused } from "../base/errors.js";
import { text } from "../base/text.js";
import type { Board } from "../engine/board.js";
import type { Difficulty, Hint } from "../engine/game.js";
import type { Play } from "../engine/play.js";
import type { Puzzle, Verdict } from "../engine/puzzle.js";
import type { Replay } from "../engine/replay.js";
import type * as jobs from "./worker.js";

type Jobs = typeof jobs;

export const MAX_QUEUE: number = 16;
const IDLE_MS: number = 10 * 60 * 1000;
/** Lowers the slow threads' priority, so that presses get the CPU first. */
const NICENESS: number = 15;

/** Two pools, so that a hint or a picture never waits behind a search. */
export class Workers implements Thinker {
  readonly #quick: Piscina = pool(1, 0);
  readonly #slow: Piscina = pool(2, NICENESS);

  solve(game: string, rows: readonly string[]): Promise<Verdict> {
    return run(this.#slow, "solve", [game, rows]);
  }

  generate(
    game: string,
    difficulty: Difficulty,
    seed: string,
  ): Promise<Puzzle> {
    return run(this.#slow, "generate", [game, difficulty, seed]);
  }

  film(replay: Replay): Promise<Uint8Array> {
    return run(this.#slow, "film", [replay]);
  }

  hint(play: Play): Promise<Hint | undefined> {
    return run(this.#quick, "hint", [play]);
  }

  picture(game: string, board: Board): Promise<Uint8Array> {
    return run(this.#quick, "picture", [game, board]);
  }

  async close(): Promise<void> {
    await Promise.all([this.#quick.destroy(), this.#slow.destroy()]);
  }
}

function pool(maxThreads: number, niceIncrement: number): Piscina {
  return new Piscina({
    // Always the built file: a thread cannot load TypeScript.
    filename: createRequire(import.meta.url).resolve("#worker"),
    minThreads: 0,
    maxThreads,
    idleTimeout: IDLE_MS,
    niceIncrement,
  });
}

async function run<Name extends keyof Jobs>(
  threads: Piscina,
  name: Name,
  input: Parameters<Jobs[Name]>[0],
): Promise<Awaited<ReturnType<Jobs[Name]>>> {
  if (threads.queueSize >= MAX_QUEUE) {
    throw new Refused(text("fault.busy"));
  }
  return threads.run(input, { name });
}

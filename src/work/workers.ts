import type { Thinker } from "../arcade/arcade.js";
import { Refused } from "../base/errors.js";
import { text } from "../base/text.js";
import type { Difficulty } from "../engine/difficulty.js";
import type { Hint } from "../engine/game.js";
import type { Play } from "../engine/play.js";
import type { Puzzle, Verdict } from "../engine/puzzle.js";
import type { Replay } from "../engine/replay.js";
import type { Deadline } from "./deadline.js";
import { MAX_QUEUE, Pool } from "./pool.js";
import type { Output } from "./thread.js";

interface Crew {
  /** Two pools, so that a hint never waits behind a search. */
  readonly quick: Pool;
  readonly slow: Pool;
  /** The members who have a heavy job waiting or running. */
  readonly served: Set<string>;
}

/** Well inside the 15 minutes for which Discord keeps a deferred answer. */
export const HEAVY_WITHIN_MS: number = 5 * 60 * 1000;
/** A result is of use only while there is still time to save it. */
const SAVING_MS = 400;

const UNIX_NICENESS = 15;
/** Windows takes a priority instead, and there 15 is the highest of all. */
const WINDOWS_LOWEST = -2;

/** For the slow threads, so that presses get the CPU first. */
export function lowPriority(platform: NodeJS.Platform): number {
  return platform === "win32" ? WINDOWS_LOWEST : UNIX_NICENESS;
}

function hireCrew(): Crew {
  return {
    quick: new Pool(1, 0),
    slow: new Pool(2, lowPriority(process.platform)),
    served: new Set(),
  };
}

/** Work that is too slow for the thread that answers presses. */
export class Workers implements Thinker {
  readonly #crew: Crew;
  readonly #deadline: Deadline | undefined;

  constructor(crew: Crew = hireCrew(), deadline?: Deadline) {
    this.#crew = crew;
    this.#deadline = deadline;
  }

  /** The same threads, for jobs that are dropped if they would miss this. */
  until(deadline: Deadline): Workers {
    return new Workers(this.#crew, deadline);
  }

  /** Takes the member's one place for heavy work. The result frees it. */
  reserve(member: string): () => void {
    const { served } = this.#crew;
    if (served.has(member)) throw new Refused(text("fault.one-at-a-time"));
    if (served.size >= MAX_QUEUE) throw new Refused(text("fault.busy"));
    served.add(member);
    return () => served.delete(member);
  }

  solve(game: string, rows: readonly string[]): Promise<Verdict> {
    return this.#crew.slow.run("solve", [game, rows], this.#limit());
  }

  generate(
    game: string,
    difficulty: Difficulty,
    seed: string,
  ): Promise<Puzzle> {
    const { slow } = this.#crew;
    return slow.run("generate", [game, difficulty, seed], this.#limit());
  }

  film(replay: Replay): Promise<Uint8Array> {
    return this.#crew.slow.run("film", [replay], this.#limit());
  }

  record(play: Play): Promise<Output<"record">> {
    return this.#crew.slow.run("record", [play], this.#limit());
  }

  hint(play: Play): Promise<Hint | undefined> {
    return this.#crew.quick.run("hint", [play], this.#limit());
  }

  async close(): Promise<void> {
    await Promise.all([this.#crew.quick.close(), this.#crew.slow.close()]);
  }

  #limit(): number {
    return (this.#deadline?.left ?? HEAVY_WITHIN_MS) - SAVING_MS;
  }
}

import { emitKeypressEvents, type Key } from "node:readline";
import type { Size } from "../engine/grid.js";
import { type Input, print, screenSize } from "./console.js";
import { keyOf, QUIT } from "./keys.js";
import { borrow, suspend } from "./loans.js";

/** The lines for a window of this size. */
export type Scene = (size: Size) => readonly string[];

/** The alternate screen, with no cursor and no wrapping. */
const ENTER = "\u001b[?1049h\u001b[?25l\u001b[?7l";
const LEAVE = "\u001b[0m\u001b[?7h\u001b[?25h\u001b[?1049l";
const ERASE_LINE = "\u001b[2K";
const BELL = "\u0007";

/** The whole window, and single keys. It needs `hasFullScreen()`. */
export class Stage {
  readonly #input: Input;
  readonly #keys: string[] = [];
  #scene: Scene = () => [];
  #wake: (() => void) | undefined;

  private constructor(input: Input) {
    this.#input = input;
  }

  /** Afterwards the shell's text is back, with the last scene under it. */
  static async use<Result>(
    input: Input,
    perform: (stage: Stage) => Promise<Result>,
  ): Promise<Result> {
    const stage = new Stage(input);
    const close = stage.#open();
    const result = await perform(stage).finally(close);
    print(stage.#scene(screenSize()).join("\n").trimEnd());
    return result;
  }

  /** The scene is drawn again whenever the window changes or comes back. */
  show(scene: Scene, ring = false): void {
    this.#scene = scene;
    this.#paint();
    if (ring) process.stdout.write(BELL);
  }

  /** The next key. After Ctrl-C or Ctrl-D it is `QUIT` for good. */
  async key(): Promise<string> {
    return (await this.keyWithin(undefined)) ?? QUIT;
  }

  /** The same, or nothing once the time is up. */
  async keyWithin(ms: number | undefined): Promise<string | undefined> {
    if (this.#keys.length === 0 && !this.#input.ended) {
      let timer: NodeJS.Timeout | undefined;
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
        if (ms !== undefined) timer = setTimeout(resolve, Math.max(ms, 0));
      });
      clearTimeout(timer);
    }
    return this.#keys.shift() ?? (this.#input.ended ? QUIT : undefined);
  }

  #open(): () => void {
    const { stdin, stdout } = process;
    this.#input.close();
    emitKeypressEvents(stdin);
    const release = borrow({
      take: () => {
        // First, since this is what stops a program that is in the background.
        stdin.setRawMode(true);
        stdout.write(ENTER);
        // The window may have changed while another program had it.
        if (process.platform !== "win32") process.kill(process.pid, "SIGWINCH");
        this.#paint();
      },
      giveBack: () => {
        stdout.write(LEAVE);
        stdin.setRawMode(false);
      },
    });
    stdin.on("keypress", this.#hear).on("end", this.#end).resume();
    stdout.on("resize", this.#paint);
    return () => {
      stdin.off("keypress", this.#hear).off("end", this.#end).pause();
      stdout.off("resize", this.#paint);
      release();
    };
  }

  readonly #hear = (typed: string | undefined, press: Key): void => {
    const chord = press.ctrl ? press.name : undefined;
    if (chord === "c" || chord === "d") this.#end();
    else if (chord === "z") suspend();
    else if (chord === "l") this.#paint();
    else this.#queue(keyOf(typed, press));
  };

  readonly #end = (): void => {
    this.#input.end();
    this.#wake?.();
  };

  #queue(key: string | undefined): void {
    if (!key) return;
    this.#keys.push(key);
    this.#wake?.();
  }

  /** Row by row, since clearing the whole screen first would flicker. */
  readonly #paint = (): void => {
    const size = screenSize();
    const lines = this.#scene(size);
    const rows = Array.from(
      { length: size.height },
      (_, row) => `\u001b[${row + 1}H${ERASE_LINE}${lines[row] ?? ""}`,
    );
    process.stdout.write(rows.join(""));
  };
}

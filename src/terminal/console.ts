import {
  createInterface,
  emitKeypressEvents,
  type Interface,
  type Key,
} from "node:readline";
import type { Size } from "../engine/grid.js";

/** What Escape reads as. It is also the word that quits from a pipe. */
export const QUIT = "quit";

const NAMED_KEYS: Readonly<Record<string, string>> = {
  up: "8",
  down: "2",
  left: "4",
  right: "6",
  home: "7",
  pageup: "9",
  end: "1",
  pagedown: "3",
  space: "5",
  escape: QUIT,
};

const CLEAR = "\u001b[H\u001b[J";
const HIDE_CURSOR = "\u001b[?25l";
const SHOW_CURSOR = "\u001b[?25h";
const BELL = "\u0007";
const USUAL_SIZE: Size = { width: 80, height: 24 };

export function print(...lines: readonly string[]): void {
  process.stdout.write(`${lines.join("\n")}\n`);
}

export function isInteractive(): boolean {
  return process.stdin.isTTY === true && process.stdout.isTTY === true;
}

export function wantsColour(): boolean {
  return process.stdout.isTTY === true && !process.env.NO_COLOR;
}

export function screenSize(): Size {
  const { columns, rows } = process.stdout;
  return {
    width: columns || USUAL_SIZE.width,
    height: rows || USUAL_SIZE.height,
  };
}

export function repaint(lines: readonly string[], ring = false): void {
  process.stdout.write(CLEAR + lines.join("\n") + (ring ? BELL : ""));
}

/** Standard input, a line or a key at a time. Its end reads as undefined. */
export class Input {
  #reader: Interface | undefined;
  #lines: AsyncIterator<string> | undefined;
  #ended = false;

  get ended(): boolean {
    return this.#ended;
  }

  async line(prompt = ""): Promise<string | undefined> {
    if (this.#ended) return undefined;
    const output = isInteractive() ? process.stdout : undefined;
    this.#reader ??= createInterface({
      input: process.stdin,
      output,
      crlfDelay: Infinity,
    });
    this.#lines ??= this.#reader[Symbol.asyncIterator]();
    if (output) {
      this.#reader.setPrompt(prompt);
      this.#reader.prompt();
    } else if (prompt) {
      print(prompt);
    }
    const { done, value } = await this.#lines.next();
    this.#ended = done === true;
    return done ? undefined : value.trim();
  }

  /** Passes single keys to `onKey` until the returned function is called. */
  listen(onKey: (key: string) => void): () => void {
    const { stdin, stdout } = process;
    const onPress = (
      text: string | undefined,
      { name = "", ctrl }: Key,
    ): void => {
      if (ctrl && (name === "c" || name === "d")) this.#ended = true;
      const key = this.#ended ? QUIT : (NAMED_KEYS[name] ?? text);
      if (key) onKey(key);
    };
    this.close();
    emitKeypressEvents(stdin);
    stdin.setRawMode(true).on("keypress", onPress).resume();
    stdout.write(HIDE_CURSOR);
    return () => {
      stdin.setRawMode(false).off("keypress", onPress).pause();
      stdout.write(`${SHOW_CURSOR}\n`);
    };
  }

  close(): void {
    this.#reader?.close();
    this.#reader = undefined;
    this.#lines = undefined;
  }
}

/** Asks until `parse` accepts the answer, or the input ends. */
export async function ask<Answer>(
  input: Input,
  prompt: string,
  parse: (typed: string) => Answer | undefined,
  cure: string,
): Promise<Answer | undefined> {
  for (
    let typed = await input.line(prompt);
    typed !== undefined;
    typed = await input.line(prompt)
  ) {
    const answer = parse(typed);
    if (answer !== undefined) return answer;
    print(`Invalid input. ${cure}`);
  }
  return undefined;
}

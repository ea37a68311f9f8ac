import { setTimeout as sleep } from "node:timers/promises";
import { MOVES, type Move } from "../src/engine/grid.js";
import { Random } from "../src/engine/random.js";
import { type Arena, isSafe, movePlayer } from "../src/games/robots/arena.js";
import { parseArena } from "../src/games/robots/layout.js";
import type {
  Message,
  Person,
  Place,
  UserAction,
} from "../src/preview/model.js";
import { type Contestant, SERVER } from "./contestant.js";

export const CHANNEL: Place = { id: "400000000000000001", server: SERVER };

const FIRST_ID = 300_000_000_000_000_000n;
const BOARD_ROW = /^[.POFX]{40}$/gm;
/** Fewer presses than the flood gate allows in a burst. */
const SHORT_GAME = 15;
/** Going all in can clear level after level, which would trip that gate. */
const FLOOD_GAP_MS = 100;
const LAST_RESORTS: readonly string[] = ["safe", "teleport", "again"];

const whim: Random = Random.fromSeed("benchmark");

export function personNumbered(index: number): Person {
  return { id: String(FIRST_ID + BigInt(index)), name: `Member ${index}` };
}

/** Any step that survives the turn. */
function safeStep(arena: Arena): Move | undefined {
  const safe = MOVES.filter((move) => {
    const moved = movePlayer(arena, move, false);
    return typeof moved !== "string" && isSafe(moved);
  });
  return safe.length > 0 ? whim.pick(safe) : undefined;
}

/** A member who plays Robots from what the message shows. */
export class Player {
  readonly person: Person;
  board: Message | undefined;
  readonly #bot: Contestant;

  constructor(bot: Contestant, index: number, locale?: string) {
    this.#bot = bot;
    this.person = { ...personNumbered(index), locale };
  }

  async perform(action: UserAction): Promise<Message> {
    const answer = await this.#bot.discord.perform(
      this.person,
      CHANNEL,
      action,
    );
    // A refusal is cheap, and would flatter the figures.
    if (answer.message && !answer.message.private) return answer.message;
    throw new Error(`Not a real answer: ${JSON.stringify(answer)}`);
  }

  async open(): Promise<void> {
    this.board = await this.perform({ command: "robots" });
    if (this.#button("on-computer")) await this.press("on-computer");
  }

  step(): Move | undefined {
    const rows = this.board?.content.match(BOARD_ROW);
    if (!rows || this.#button("again")) return undefined;
    return safeStep(parseArena(rows));
  }

  /** A safe step, else a teleport, else a new game. */
  playOn(): Promise<void> {
    return this.press(
      this.step() ?? LAST_RESORTS.find((it) => this.#button(it)) ?? "",
    );
  }

  /** Plays a few moves, and then goes all in until the game is over. */
  async finishGame(): Promise<void> {
    await this.open();
    for (let move = 0; !this.#button("again"); move++) {
      if (move > SHORT_GAME) await sleep(FLOOD_GAP_MS);
      await (move < SHORT_GAME ? this.playOn() : this.press("all-in"));
    }
  }

  async press(action: string): Promise<void> {
    this.board = await this.perform(this.click(action));
  }

  click(action: string): UserAction {
    const customId = this.#button(action);
    if (!this.board || !customId) throw new Error(`No button for ${action}`);
    return { messageId: this.board.id, customId };
  }

  has(action: string): boolean {
    return this.#button(action) !== undefined;
  }

  /** For what is answered with a GIF or an MP3, which may be private. */
  async fetchFile(action: UserAction): Promise<void> {
    const { discord } = this.#bot;
    const { message } = await discord.perform(this.person, CHANNEL, action);
    if (message?.attachments.length) return;
    throw new Error(`No file came: ${message?.content}`);
  }

  #button(action: string): string | undefined {
    return this.board?.components
      .flatMap((row) => row.components)
      .find((it) => !it.disabled && it.custom_id.endsWith(`:${action}`))
      ?.custom_id;
  }
}

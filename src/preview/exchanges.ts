import {
  InteractionResponseType,
  MessageFlags,
  RESTJSONErrorCodes,
} from "discord.js";
import { STATUS } from "../ops/http.js";
import type { Call, MessageBody, Result } from "./call.js";
import type { Messages } from "./messages.js";
import type { Choice, Message, Person, Place } from "./model.js";
import { messagePayload } from "./payloads.js";

/** How an interaction ended. With neither of these, it went unanswered. */
export interface Answer {
  readonly message?: Message;
  readonly choices?: readonly Choice[];
  readonly deferred?: boolean;
}

export interface Asking {
  readonly asker: Person;
  readonly place: Place;
  readonly command: string | undefined;
  readonly pressed: Message | undefined;
}

interface Exchange extends Asking {
  timer: NodeJS.Timeout;
  /** The message that a deferred answer will fill in. */
  promised?: Message;
  settle(answer: Answer): void;
}

const FIRST_ANSWER_MS: number = 3000;
const FOLLOW_UP_MS: number = 60_000;
const ANSWERS_REMEMBERED: number = 10_000;

export function failure(status: number, code: number, message: string): Result {
  return { status, body: { code, message } };
}

/** Interactions that await the bot, under Discord's rules for answering. */
export class Exchanges {
  readonly #messages: Messages;
  readonly #open: Map<string, Exchange> = new Map();
  #answered: Set<string> = new Set();

  constructor(messages: Messages) {
    this.#messages = messages;
  }

  begin(id: string, asking: Asking): Promise<Answer> {
    return new Promise((resolve) => {
      const settle = (answer: Answer): void => {
        clearTimeout(exchange.timer);
        this.#open.delete(id);
        resolve(answer);
      };
      const timer = setTimeout(settle, FIRST_ANSWER_MS, {});
      const exchange: Exchange = { ...asking, timer, settle };
      this.#open.set(id, exchange);
    });
  }

  callback(id: string, { body, files }: Call): Result {
    const exchange = this.#open.get(id);
    if (this.#answered.has(id)) {
      const code = RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged;
      return failure(STATUS.badRequest, code, "Already acknowledged");
    }
    if (!exchange) {
      return failure(
        STATUS.notFound,
        RESTJSONErrorCodes.UnknownInteraction,
        "Unknown interaction",
      );
    }
    if (this.#answered.size >= ANSWERS_REMEMBERED) this.#answered = new Set();
    this.#answered.add(id);
    const { type, data = {} } = body as {
      type: InteractionResponseType;
      data?: MessageBody;
    };
    if (data.choices) exchange.settle({ choices: data.choices });
    else if (isDeferral(type))
      this.#defer(exchange, this.#target(exchange, type, data));
    else
      exchange.settle({
        message: this.#messages.edit(
          this.#target(exchange, type, data),
          data,
          files,
        ),
      });
    return { status: STATUS.noContent };
  }

  editOriginal(id: string, { body, files }: Call): Result {
    const exchange = this.#open.get(id);
    if (!exchange?.promised) {
      return failure(
        STATUS.notFound,
        RESTJSONErrorCodes.UnknownWebhook,
        "Unknown webhook",
      );
    }
    const message = this.#messages.edit(
      exchange.promised,
      body as MessageBody,
      files,
    );
    exchange.settle({ message, deferred: true });
    return { status: STATUS.ok, body: messagePayload(message) };
  }

  abandon(): void {
    for (const exchange of this.#open.values()) exchange.settle({});
  }

  #target(
    exchange: Exchange,
    type: InteractionResponseType,
    data: MessageBody,
  ): Message {
    const { asker, place, command, pressed } = exchange;
    const inPlace =
      type === InteractionResponseType.UpdateMessage ||
      type === InteractionResponseType.DeferredMessageUpdate;
    if (inPlace && pressed) return pressed;
    const hidden = ((data.flags ?? 0) & MessageFlags.Ephemeral) !== 0;
    return this.#messages.post({ asker, place, command, private: hidden });
  }

  #defer(exchange: Exchange, promised: Message): void {
    clearTimeout(exchange.timer);
    exchange.timer = setTimeout(exchange.settle, FOLLOW_UP_MS, {
      deferred: true,
    });
    exchange.promised = promised;
  }
}

function isDeferral(type: InteractionResponseType): boolean {
  return (
    type === InteractionResponseType.DeferredChannelMessageWithSource ||
    type === InteractionResponseType.DeferredMessageUpdate
  );
}

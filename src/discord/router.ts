import { type APIInteraction, InteractionType, type REST } from "discord.js";
import { WrongChannelError } from "../arcade/settings.js";
import { within } from "../engine/deadline.js";
import { UserError } from "../engine/refusal.js";
import type { Log } from "../ops/log.js";
import type { Metrics } from "../ops/metrics.js";
import { NewerFormatError } from "../store/record.js";
import { StoreError } from "../store/store.js";
import { garbled, PAD, parseButtonId } from "./button-id.js";
import type { ButtonHandler, Command } from "./command.js";
import { CONFIRM_BUTTONS } from "./confirming.js";
import { FloodGate } from "./flood.js";
import { channelLinks, plain } from "./markdown.js";
import { pressPad } from "./pad.js";
import { Request, type Services } from "./request.js";
import { Responder } from "./responder.js";
import {
  type Choice,
  type Later,
  note,
  type Reply,
  type Screen,
} from "./screen.js";

export interface Wiring {
  readonly services: Services;
  readonly commands: readonly Command[];
  readonly rest: REST;
  readonly log: Log;
  readonly metrics: Metrics;
}

/** Discord waits three seconds, and the answer has to travel. */
const ANSWER_WITHIN_MS: number = 2400;
const LONGEST_ERROR: number = 1000;

const SLOW_DOWN: Screen = note(
  "🐢 Too fast: that one was not counted. Slow down for a second, and play on.",
);
const STORE_AWAY: Screen = note(
  "⚠️ I can't use my storage right now, so that may not have counted. " +
    "Saved games are safe. Try again in a moment.",
);
const OUR_FAULT: Screen = note(
  "⚠️ Something went wrong on our side, and has been logged. Please try again.",
);

/** The one place where interactions come in, and errors are answered. */
export class Router {
  readonly #wiring: Wiring;
  readonly #buttons: ReadonlyMap<string, ButtonHandler>;
  readonly #gate: FloodGate = new FloodGate();
  readonly #inFlight: Set<Promise<void>> = new Set();

  constructor(wiring: Wiring) {
    this.#wiring = wiring;
    const owned = wiring.commands.flatMap((it) =>
      Object.entries(it.buttons ?? {}),
    );
    this.#buttons = new Map([
      [PAD, pressPad],
      ...Object.entries(CONFIRM_BUTTONS),
      ...owned,
    ]);
  }

  receive(interaction: APIInteraction): void {
    const { log, metrics } = this.#wiring;
    const began = performance.now();
    const handling: Promise<void> = this.#answer(interaction)
      .catch((error: unknown) => {
        metrics.answerFailed();
        log.warn({ err: error }, "Discord did not take an answer");
      })
      .then(() => {
        this.#inFlight.delete(handling);
        const isPress = interaction.type === InteractionType.MessageComponent;
        metrics.answered(isPress, performance.now() - began);
      });
    this.#inFlight.add(handling);
  }

  async drain(): Promise<void> {
    while (this.#inFlight.size > 0) await Promise.all(this.#inFlight);
  }

  async #answer(interaction: APIInteraction): Promise<unknown> {
    const { services, rest } = this.#wiring;
    const request = new Request(services, interaction);
    const responder = new Responder(rest, interaction);
    if (interaction.type === InteractionType.ApplicationCommandAutocomplete) {
      return responder.suggest(
        await this.#suggest(request, interaction.data.name),
      );
    }
    const reply = await this.#reply(request, interaction);
    return "later" in reply
      ? this.#deliverLater(responder, reply)
      : responder.show(reply);
  }

  async #reply(request: Request, interaction: APIInteraction): Promise<Reply> {
    const { services, metrics } = this.#wiring;
    if (!this.#gate.admits(request.visitor.userId, services.arcade.now())) {
      metrics.slowed();
      return SLOW_DOWN;
    }
    try {
      return await within(
        ANSWER_WITHIN_MS,
        this.#dispatch(request, interaction),
        tooSlow,
      );
    } catch (error) {
      return this.#explain(error);
    }
  }

  #dispatch(request: Request, interaction: APIInteraction): Promise<Reply> {
    if (interaction.type === InteractionType.MessageComponent) {
      const { kind, parts } = parseButtonId(interaction.data.custom_id);
      const handler = this.#buttons.get(kind);
      if (!handler) throw garbled();
      return handler(request, parts);
    }
    const isCommand = interaction.type === InteractionType.ApplicationCommand;
    const command = isCommand && this.#command(interaction.data.name);
    if (!command)
      throw new UserError("I don't know that command. /help lists mine.");
    return command.execute(request);
  }

  async #suggest(request: Request, name: string): Promise<Choice[]> {
    try {
      return (await this.#command(name)?.autocomplete?.(request)) ?? [];
    } catch (error) {
      this.#explain(error);
      return [];
    }
  }

  async #deliverLater(responder: Responder, reply: Later): Promise<unknown> {
    await responder.defer(reply.delivery);
    const screen = await reply.later().catch((error) => this.#explain(error));
    return responder.complete(screen);
  }

  #command(name: string): Command | undefined {
    return this.#wiring.commands.find(({ data }) => data.name === name);
  }

  #explain(error: unknown): Screen {
    const { log, metrics } = this.#wiring;
    if (error instanceof WrongChannelError) {
      return note(`${error.message} Go to ${channelLinks(error.channels)}.`);
    }
    if (error instanceof UserError)
      return note(plain(error.message, LONGEST_ERROR));
    if (error instanceof NewerFormatError) {
      log.error(
        "Refused a record from a newer RoboText. Upgrade this process.",
      );
      return note(error.message);
    }
    if (error instanceof StoreError) {
      metrics.storeFailed();
      log.error(`The store failed: ${error.message}`);
      return STORE_AWAY;
    }
    log.error({ err: error }, "An interaction failed");
    return OUR_FAULT;
  }
}

function tooSlow(): never {
  throw new StoreError(`No result within ${ANSWER_WITHIN_MS} ms`);
}

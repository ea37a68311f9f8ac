import {
  type APIInteraction,
  type APIInteractionResponse,
  InteractionResponseType,
  MessageFlags,
  type RawFile,
  type REST,
  Routes,
} from "discord.js";
import type { Language } from "../../text/catalogue.js";
import { makeChoices, makeMessage } from "../message.js";
import type { Choice, Delivery, Screen } from "../screen.js";

/**
 * Answers one interaction through the client's REST. That is the request
 * that `update()` makes, without the objects that it builds on the way.
 */
export class Responder {
  readonly #rest: REST;
  readonly #interaction: APIInteraction;
  readonly #language: Language;

  constructor(rest: REST, interaction: APIInteraction, language: Language) {
    this.#language = language;
    this.#rest = rest;
    this.#interaction = interaction;
  }

  show(screen: Screen): Promise<unknown> {
    const { data, files } = makeMessage(screen, this.#language);
    if (screen.delivery === "update") {
      return this.#call(
        { type: InteractionResponseType.UpdateMessage, data },
        files,
      );
    }
    const type = InteractionResponseType.ChannelMessageWithSource;
    return this.#call(
      { type, data: { ...data, ...flagsFor(screen.delivery) } },
      files,
    );
  }

  defer(delivery: Delivery): Promise<unknown> {
    if (delivery === "update") {
      return this.#call({
        type: InteractionResponseType.DeferredMessageUpdate,
      });
    }
    const type = InteractionResponseType.DeferredChannelMessageWithSource;
    return this.#call({ type, data: flagsFor(delivery) });
  }

  /** Follows `defer`. */
  complete(screen: Omit<Screen, "delivery">): Promise<unknown> {
    const { application_id: application, token } = this.#interaction;
    const { data, files } = makeMessage(screen, this.#language);
    const route = Routes.webhookMessage(application, token);
    return this.#rest.patch(route, { body: data, files, auth: false });
  }

  suggest(choices: Choice[]): Promise<unknown> {
    const type = InteractionResponseType.ApplicationCommandAutocompleteResult;
    return this.#call({
      type,
      data: { choices: makeChoices(choices, this.#language) },
    });
  }

  #call(body: APIInteractionResponse, files?: RawFile[]): Promise<unknown> {
    const { id, token } = this.#interaction;
    const route = Routes.interactionCallback(id, token);
    return this.#rest.post(route, { body, files, auth: false });
  }
}

function flagsFor(delivery: Delivery): { flags?: MessageFlags } {
  return delivery === "private" ? { flags: MessageFlags.Ephemeral } : {};
}

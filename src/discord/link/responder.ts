import {
  type APIInteraction,
  type APIInteractionResponse,
  type APIMessage,
  InteractionResponseType,
  MessageFlags,
  type RawFile,
  RESTJSONErrorCodes,
  type RouteLike,
  Routes,
} from "discord.js";
import {
  type MessagePayload,
  makeChoices,
  makeForm,
  makeMessage,
} from "../message.js";
import type { Request } from "../request.js";
import type { Choice, Content, Delivery, Form, Screen } from "../screen.js";
import type { AnswerClient, AnswerRequest } from "./answer-client.js";
import { FIRST_ANSWER_MS } from "./rest.js";
import { Retrier } from "./retrier.js";
import {
  knownUploadError,
  messageWithoutFiles,
  uploadErrorIn,
} from "./uploads.js";

/** How long Discord takes edits to a first answer. */
const EDITS_MS: number = 15 * 60_000;
/** For an edit or a follow-up, which may carry a GIF of some megabytes. */
const UPLOAD_MS = 30_000;

/**
 * Answers one interaction, and is made as it arrives. These are the requests
 * that `update()` makes, without the objects that it builds on the way.
 */
export class Responder {
  readonly #client: AnswerClient;
  readonly #interaction: APIInteraction;
  readonly #request: Request;
  #delivery: Delivery = "private";
  readonly #arrived: number = performance.now();

  constructor(
    client: AnswerClient,
    interaction: APIInteraction,
    request: Request,
  ) {
    this.#request = request;
    this.#client = client;
    this.#interaction = interaction;
  }

  show(screen: Screen): Promise<unknown> {
    const { delivery } = screen;
    this.#delivery = delivery;
    return this.#send(screen, ({ data, files }) =>
      this.#call(
        delivery === "update"
          ? { type: InteractionResponseType.UpdateMessage, data }
          : {
              type: InteractionResponseType.ChannelMessageWithSource,
              data: { ...data, ...this.#flagsFor(delivery) },
            },
        files,
      ),
    );
  }

  /**
   * Counts a deferral that may have landed as done, so that its answer is still
   * sent and no "thinking…" is left.
   */
  async defer(delivery: Delivery): Promise<unknown> {
    this.#delivery = delivery;
    const body: APIInteractionResponse =
      delivery === "update"
        ? { type: InteractionResponseType.DeferredMessageUpdate }
        : {
            type: InteractionResponseType.DeferredChannelMessageWithSource,
            data: this.#flagsFor(delivery),
          };
    const retrier = new Retrier(this.#arrived + FIRST_ANSWER_MS);
    return this.#call(body, undefined, retrier).catch((error: unknown) => {
      if (!retrier.mayHaveLanded) throw error;
    });
  }

  /** Follows `defer`, or corrects what `show` sent. */
  complete(screen: Content): Promise<unknown> {
    return this.#send(screen, ({ data, files }) =>
      new Retrier(this.#arrived + EDITS_MS).send(() =>
        this.#client.send({
          method: "PATCH",
          route: this.#original(),
          body: data,
          files,
          timeout: UPLOAD_MS,
        }),
      ),
    );
  }

  /** The id of the message that `show` sent. */
  async messageId(): Promise<string> {
    const message = await new Retrier(this.#arrived + EDITS_MS).send(() =>
      this.#client.send({
        method: "GET",
        route: this.#original(),
        timeout: FIRST_ANSWER_MS,
      }),
    );
    return (JSON.parse(message) as APIMessage).id;
  }

  /** Follows `show` or `complete`. Discord takes no nonce to spot a repeat. */
  followUp(screen: Screen): Promise<unknown> {
    const { application_id: application, token } = this.#interaction;
    const route = Routes.webhook(application, token);
    return this.#send(screen, ({ data, files }) => {
      const body = { ...data, ...this.#flagsFor(screen.delivery) };
      return new Retrier(this.#arrived + EDITS_MS).sendAtMostOnce(() =>
        this.#client.send({
          method: "POST",
          route,
          body,
          files,
          timeout: UPLOAD_MS,
        }),
      );
    });
  }

  showForm(form: Form): Promise<unknown> {
    const data = makeForm(form, this.#request.language);
    return this.#call({ type: InteractionResponseType.Modal, data });
  }

  suggest(choices: Choice[]): Promise<unknown> {
    const type = InteractionResponseType.ApplicationCommandAutocompleteResult;
    return this.#call({
      type,
      data: { choices: makeChoices(choices, this.#request.language) },
    });
  }

  /** Every new message gets its flags here, whatever its command asked for. */
  #flagsFor(wanted: Delivery): { flags?: MessageFlags } {
    const isPrivate = this.#request.allowed(wanted) === "private";
    return isPrivate ? { flags: MessageFlags.Ephemeral } : {};
  }

  #original(): RouteLike {
    const { application_id: application, token } = this.#interaction;
    return Routes.webhookMessage(application, token);
  }

  /** With its files if Discord takes them, and otherwise as text. */
  #send(
    screen: Content & Partial<Screen>,
    post: (message: MessagePayload) => Promise<unknown>,
  ): Promise<unknown> {
    const delivery = this.#request.allowed(screen.delivery ?? this.#delivery);
    const language = screen.language ?? this.#request.languages.of(delivery);
    if (!screen.files?.length)
      return post(
        makeMessage(screen, language, this.#request.account.mentions),
      );
    const foreseen = knownUploadError(this.#interaction, screen.files);
    if (foreseen) return post(messageWithoutFiles(screen, foreseen, language));
    return post(
      makeMessage(screen, language, this.#request.account.mentions),
    ).catch((error: unknown) => {
      const reason = uploadErrorIn(error);
      if (!reason) throw error;
      return post(messageWithoutFiles(screen, reason, language));
    });
  }

  async #call(
    body: APIInteractionResponse,
    files?: RawFile[],
    retrier: Retrier = new Retrier(this.#arrived + FIRST_ANSWER_MS),
  ): Promise<void> {
    const { id, token } = this.#interaction;
    const route = Routes.interactionCallback(id, token);
    const request: AnswerRequest = {
      method: "POST",
      route,
      body,
      files,
      timeout: FIRST_ANSWER_MS,
    };
    try {
      await retrier.send(() => this.#client.send(request));
    } catch (error) {
      // If no attempt of ours can have landed, a repeated delivery answered
      // first.
      if (!(retrier.mayHaveLanded && isAnswered(error))) throw error;
    }
  }
}

function isAnswered(error: unknown): boolean {
  const { code } = Object(error);
  return code === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged;
}

import type { Arcade } from "../arcade/arcade.js";
import type { Caller } from "../arcade/caller.js";
import { readLocales } from "../arcade/members/locales.js";
import type { Locales } from "../arcade/shapes.js";
import { withTimeout } from "../base/deadline.js";
import { firstSupported, type Language } from "../text/catalogue.js";
import type { Delivery } from "./screen.js";

/** Short, so that news of a failed store still reaches the member in time. */
const LEARN_WITHIN_MS = 500;

/** Which language each answer to one interaction is in. */
export class AnswerLanguages {
  readonly #client: string | undefined;
  readonly #onPublicMessage: boolean;
  #chosen: Locales | undefined;

  constructor(client: string | undefined, onPublicMessage: boolean) {
    this.#client = client;
    this.#onPublicMessage = onPublicMessage;
  }

  /**
   * Reads the chosen languages once. If the store fails, the client's is used.
   */
  async load(arcade: Arcade, caller: Caller): Promise<void> {
    if (this.#chosen) return;
    this.#chosen = {};
    const reading = readLocales(arcade, caller).catch(() => ({}));
    this.#chosen = await withTimeout(LEARN_WITHIN_MS, reading, () => ({}));
  }

  /** For the private answer to a change of the choices. */
  after(change: Locales): Language {
    return this.of("private", { ...this.#chosen, ...change });
  }

  /**
   * The language of an answer. A game passes in its own copy of the choices.
   */
  of(
    delivery: Delivery,
    { member, server }: Locales = this.#chosen ?? {},
  ): Language {
    const isPublic =
      delivery === "update" ? this.#onPublicMessage : delivery === "public";
    return isPublic
      ? firstSupported(server, member, this.#client)
      : firstSupported(member, this.#client, server);
  }
}

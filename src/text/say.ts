import { IntlMessageFormat } from "intl-messageformat";
import { printable } from "../base/strings.js";
import type { TextKey, Value, Values } from "../base/text.js";
import {
  ENGLISH,
  type Language,
  type Messages,
  readCatalogue,
} from "./catalogue.js";

/** Makes a user's text harmless where it is going. */
export type Disarm = (typed: string) => string;

/** All that one language needs, made when it is first spoken. */
class Speaker {
  readonly #language: Language;
  readonly #messages: Messages;
  readonly #compiled: Map<TextKey, IntlMessageFormat> = new Map();
  #commas: Intl.ListFormat | undefined;

  constructor(language: Language) {
    this.#language = language;
    this.#messages = readCatalogue(language);
  }

  say(value: Value, disarm: Disarm): string {
    if (typeof value === "string") return disarm(value);
    if (typeof value === "number") return String(value);
    if ("markup" in value) return value.markup;
    if ("key" in value) return this.#message(value.key, value.values, disarm);
    const { parts, separator } = value;
    if (separator !== undefined) return this.#join(parts, separator, disarm);
    this.#commas ??= new Intl.ListFormat(this.#language, { style: "narrow" });
    return this.#commas.format(parts.map((part) => this.say(part, disarm)));
  }

  /** Plain loops here and below: every press says dozens of parts. */
  #join(parts: readonly Value[], separator: string, disarm: Disarm): string {
    let all = "";
    for (const part of parts) {
      const said = this.say(part, disarm);
      if (said) all = all ? all + separator + said : said;
    }
    return all;
  }

  #message(key: TextKey, values: Values | undefined, disarm: Disarm): string {
    const source = this.#messages[key];
    if (source === undefined && this.#language !== ENGLISH)
      return say(ENGLISH, { key, values }, disarm);
    if (source === undefined || !values) return source ?? key;

    const said: Record<string, string | number> = {};
    for (const name in values) {
      const value = values[name] ?? "";
      said[name] = typeof value === "number" ? value : this.say(value, disarm);
    }
    return String(this.#format(key, source).format(said));
  }

  #format(key: TextKey, source: string): IntlMessageFormat {
    const known = this.#compiled.get(key);
    if (known) return known;
    const format = new IntlMessageFormat(
      source,
      this.#language,
      {},
      { ignoreTag: true },
    );
    this.#compiled.set(key, format);
    return format;
  }
}

const speakers: Partial<Record<Language, Speaker>> = {};

export function say(
  language: Language,
  text: Value,
  disarm: Disarm = printable,
): string {
  speakers[language] ??= new Speaker(language);
  return speakers[language].say(text, disarm);
}

/** For the command line and `Match`, which speak no other language. */
export function english(text: Value): string {
  return say(ENGLISH, text);
}

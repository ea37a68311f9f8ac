import { printable, shorten } from "../base/strings.js";
import type { Value } from "../base/text.js";
import type { Language } from "../text/catalogue.js";
import { say } from "../text/say.js";

const MARKUP = /[\\`*_~|<>[\]]|^[#-]|:(?=\/\/|[\w+-]+:)/g;
/** Stops `@everyone` from even looking like a mention. */
const BROKEN_AT: string = "@\u200b";
const NAME_LENGTH: number = 40;

/** Text that shows as it was typed, in at most `limit` characters. */
export function plain(text: string, limit: number = NAME_LENGTH): string {
  const escaped = printable(text)
    .replace(MARKUP, "\\$&")
    .replaceAll("@", BROKEN_AT);
  return shorten(escaped, limit);
}

/** Starts on the line after the fence, which some phones need. */
export function codeBlock(body: string, language = ""): string {
  return `\`\`\`${language}\n${body}\n\`\`\``;
}

/** Shown in each reader's own time zone, as "in 3 hours". */
export function timestamp(time: number): string {
  return `<t:${Math.floor(time / 1000)}:R>`;
}

export function markdown(language: Language, text: Value): string {
  return say(language, text, (typed) => plain(typed, Infinity));
}

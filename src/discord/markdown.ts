import { printable } from "../base/strings.js";
import type { Text, Value } from "../base/text.js";
import { joined, markup, spaced } from "../base/text.js";
import type { Language } from "../text/catalogue.js";
import { say } from "../text/say.js";

const MARKUP = /[\\`*_~|<>[\]]|^[#-]|:(?=\/\/|[\w+-]+:)/g;
/** Stops `@everyone` from even looking like a mention. */
const BROKEN_AT = "@\u200b";

export function markdown(language: Language, text: Value): string {
  return say(language, text, plain);
}

/** A user's text, such that it shows as it was typed. */
function plain(typed: string): string {
  return printable(typed).replace(MARKUP, "\\$&").replaceAll("@", BROKEN_AT);
}

export function bold(text: Value): Text {
  return joined("", [markup("**"), text, markup("**")]);
}

/** A line of small print. */
export function small(text: Text): Text {
  return spaced(markup("-#"), text);
}

export function code(ours: string): Text {
  return markup(`\`${ours}\``);
}

/** Starts on the line after the fence, which some phones need. */
export function codeBlock(ours: string, language = ""): Text {
  return markup(`\`\`\`${language}\n${ours}\n\`\`\``);
}

/** Shown in each reader's own time zone, as "in 3 hours". */
export function timestamp(time: number): Text {
  return markup(`<t:${Math.floor(time / 1000)}:R>`);
}

/** Shows the member's name. It notifies only a screen's `ping`. */
export function mention(userId: string): Text {
  return markup(`<@${userId}>`);
}

import { printable } from "../base/strings.js";
import { joined, markup, spaced, type Text, type Value } from "../base/text.js";
import type { Language } from "../text/catalogue.js";
import { say } from "../text/say.js";

/** Most names, and so most presses, need none of the rest. */
const HARMLESS = /^[a-z\d ]*$/i;
const MARKUP = /[\\`*_~|<>[\]]|:(?=\/\/|[\w+-]+:)/g;
/** What makes a heading or a list, at the start of a line. */
const LINE_MARKUP = /^(\s*(?=[#-])|\s*\d+(?=\.(?:\s|$)))/;
/**
 * `@everyone` and `/help` must not look like mentions, nor `a.gg/b` like a
 * link.
 */
const ADDRESS = /@|(?<![\w/:])\/(?=[a-z])|\.(?=[a-z]+[/\\])/gi;
const UNSEEN_BREAK = "\u200b";
/** Letters that draw nothing, with which names are padded. */
const FILLERS = /[\u115f\u1160\u2800\u3164\uffa0]+/g;
/** More accents than any script stacks would spill onto other rows. */
const PILED_ACCENTS = /(\p{M}{4})\p{M}+/gu;
/** Unicode's blocks for right-to-left scripts, in UTF-16. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\ud802\ud803\ud83a\ud83b]/;

export function markdown(language: Language, text: Value): string {
  return say(language, text, plain);
}

/**
 * A user's text, such that it shows as it was typed and leaves its line alone.
 * A character grows to at most two UTF-16 units, and the whole by two more.
 */
function plain(typed: string): string {
  if (HARMLESS.test(typed)) return typed;
  const inert = printable(typed)
    .replace(FILLERS, "␣")
    .replace(PILED_ACCENTS, "$1")
    .replace(ADDRESS, `$&${UNSEEN_BREAK}`)
    .replace(MARKUP, "\\$&")
    .replace(LINE_MARKUP, "$1\\");
  // Without an isolate, the numbers after such a name join it and turn round.
  return RIGHT_TO_LEFT.test(inert) ? `\u2068${inert}\u2069` : inert;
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

/**
 * The time of day in each reader's zone, which stays true as a message ages.
 */
export function clockTime(time: number, withSeconds = false): Text {
  return markup(`<t:${Math.floor(time / 1000)}:${withSeconds ? "T" : "t"}>`);
}

/** Shows the member's name. It notifies only a screen's `ping`. */
export function mention(userId: string): Text {
  return markup(`<@${userId}>`);
}

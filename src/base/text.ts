// What to say, in no language yet. `say` in src/text turns it into words.

/** src/text adds the English keys to this, so that no import points up. */
// biome-ignore lint/suspicious/noEmptyInterface: filled in by merging
export interface Catalogue {}

export type TextKey = keyof Catalogue;

/** A string is shown as it is, with no markup: it may be a user's text. */
export type Value = Text | string | number;
export type Values = Readonly<Record<string, Value>>;

/** A gap is left out, so that a caller can write `condition && part`. */
export type Part = Value | false | undefined;

export type Text =
  | { readonly key: TextKey; readonly values?: Values }
  | { readonly parts: readonly Value[]; readonly separator?: string }
  | { readonly markup: string };

export function text(key: TextKey, values?: Values): Text {
  return { key, values };
}

/** For whole sentences and labels. Never build a sentence from parts. */
export function joined(separator: string, parts: readonly Part[]): Text {
  return { parts: parts.filter(isFilled), separator };
}

export function lines(...parts: readonly Part[]): Text {
  return joined("\n", parts);
}

/** Facts side by side on one line. */
export function facts(...parts: readonly Part[]): Text {
  return joined(" · ", parts);
}

/** With the commas of the reader's language. */
export function list(parts: readonly Value[]): Text {
  return { parts };
}

/** The one way past escaping: for boards, links and the like of our own. */
export function markup(ours: string): Text {
  return { markup: ours };
}

function isFilled(part: Part): part is Value {
  return part !== false && part !== undefined;
}

// What to say, in no language yet. `say` in src/text turns it into words.

/** src/text adds the English keys to this, so that no import points up. */
// biome-ignore lint/suspicious/noEmptyInterface: filled in by merging
export interface Catalogue {}

export type TextKey = keyof Catalogue;

/** What follows `Prefix` in the keys that have it. */
export type After<
  Prefix extends string,
  Key = TextKey,
> = Key extends `${Prefix}${infer Rest}` ? Rest : never;

/** What precedes `Suffix` in the keys that have it. */
export type Before<
  Suffix extends string,
  Key = TextKey,
> = Key extends `${infer Rest}${Suffix}` ? Rest : never;

/** A label that also has a form for running text. */
export type Label = Before<".inline">;

/** A choice in a command, which is translated wherever it is shown. */
export type Word = After<"word.">;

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

export function inline(label: Label): Text {
  return text(`${label}.inline`);
}

export function word(value: Word): Text {
  return text(`word.${value}`);
}

/** For whole sentences and labels. Never build a sentence from parts. */
export function joined(separator: string, parts: readonly Part[]): Text {
  return { parts: parts.filter(isFilled), separator };
}

export function lines(...parts: readonly Part[]): Text {
  return joined("\n", parts);
}

export function spaced(...parts: readonly Part[]): Text {
  return joined(" ", parts);
}

/** Facts side by side on one line. */
export function facts(...parts: readonly Part[]): Text {
  return joined(" · ", parts);
}

/** With the commas of the reader's language. */
export function list(parts: readonly Value[]): Text {
  return { parts };
}

/** A list that is cut short brings its own "and", before the count. */
export function listUpTo(most: number, parts: readonly Value[]): Text {
  if (parts.length <= most) return list(parts);
  const more = text("words.more", { count: parts.length - most });
  return joined(", ", [...parts.slice(0, most), more]);
}

/** The one way past escaping: for boards, links and the like of our own. */
export function markup(ours: string): Text {
  return { markup: ours };
}

function isFilled(part: Part): part is Value {
  return part !== false && part !== undefined;
}

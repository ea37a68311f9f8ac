/** Control codes, line breaks, and marks that reverse the direction of text. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

/** Strips from a user's text every character that could control a screen. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, "");
}

/** Whether the text has no visible character, other than stray accents. */
export function looksBlank(text: string): boolean {
  return !/[^\s\p{Cc}\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u.test(text);
}

/** Splits text into graphemes, so that a letter and its accent count as one. */
export function characters(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), (part) => part.segment);
}

/** Cuts text to `limit` UTF-16 units, the unit of Discord's length limits. */
export function shorten(text: string, limit: number): string {
  if (text.length <= limit) return text;
  return `${text.slice(0, limit - 1).replace(/\p{Cs}$/u, "")}…`;
}

/** Control codes, line breaks, and marks that turn text around. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

/** Someone's text as one line, with nothing that a screen would obey. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, "");
}

/** Whether a reader would see nothing of it, or only stray accents. */
export function looksBlank(text: string): boolean {
  return !/[^\s\p{Cc}\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u.test(text);
}

/** Characters as a reader counts them: a letter and its accent are one. */
export function characters(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), (part) => part.segment);
}

/** At most `limit` UTF-16 units, which is how Discord's limits count. */
export function shorten(text: string, limit: number): string {
  if (text.length <= limit) return text;
  return `${text.slice(0, limit - 1).replace(/\p{Cs}$/u, "")}…`;
}

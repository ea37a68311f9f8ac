/**
 * Starts a seed whose random maze is a tense one. Any other seed must keep
 * the maze that it has always given, so the mark is outside base64url and
 * odd to type. No shell, markdown or button id gives it a meaning.
 */
const MARK = "+.";

export function markSeed(seed: string): string {
  return MARK + seed;
}

export function isMarked(seed: string): boolean {
  return seed.startsWith(MARK);
}

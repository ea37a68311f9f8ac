import type { Text } from "./text.js";

/**
 * An operator's bad input, which ends a CLI command. Its message is English.
 */
export class UserError extends Error {
  override readonly name = "UserError";
}

/** A player's bad input. Each front end catches it in one place. */
export class Refused extends Error {
  readonly text: Text;

  constructor(text: Text) {
    super(JSON.stringify(text));
    this.text = text;
  }
}

export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  // A failed connection to several addresses has a code but no message.
  return error.message || ("code" in error ? String(error.code) : error.name);
}

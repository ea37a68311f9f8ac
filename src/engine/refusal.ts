/** A move or a file that is turned down. Nothing has changed. */
export interface Refusal {
  readonly code: string;
  /** The cause and the cure, in plain text. */
  readonly refused: string;
}

export function refuse(code: string, refused: string): Refusal {
  return { code, refused };
}

export function isRefusal(result: unknown): result is Refusal {
  return typeof result === "object" && result !== null && "refused" in result;
}

/**
 * Bad input that ends a whole command. Each front end catches it in one
 * place and shows the message as plain text.
 */
export class UserError extends Error {
  override readonly name: string = "UserError";
}

export function orThrow<Value>(result: Value | Refusal): Value {
  if (isRefusal(result)) throw new UserError(result.refused);
  return result;
}

export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  // A failed connection to several addresses has a code but no message.
  return error.message || ("code" in error ? String(error.code) : error.name);
}

import { UserError } from "../base/errors.js";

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

export function orThrow<Value>(result: Value | Refusal): Value {
  if (isRefusal(result)) throw new UserError(result.refused);
  return result;
}

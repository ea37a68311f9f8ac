import { createHmac } from "node:crypto";

/** 132 bits, and short enough for two to fit in a button's id. */
const HASH_LENGTH = 22;

export function keyedHash(
  secret: string,
  parts: readonly (string | number)[],
): string {
  return createHmac("sha256", secret)
    .update(parts.join(":"))
    .digest("base64url")
    .slice(0, HASH_LENGTH);
}

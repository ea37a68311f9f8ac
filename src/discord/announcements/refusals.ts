// What to do when Discord fails a request without saying that something is
// gone or not allowed. Such a failure switches nothing off.
import { DiscordAPIError } from "discord.js";
import { MINUTE_MS } from "../../arcade/calendar.js";
import { Refused } from "../../base/errors.js";
import { text } from "../../base/text.js";
import { isTransient } from "../link/rest.js";

/** Every 403 counts toward a ban of the bot's address, so tries are few. */
const REFUSAL_WAIT_MS: number = 15 * MINUTE_MS;

/** Discord, or Cloudflare before it, answered that it did not do it. */
export function isRefusal(error: unknown): boolean {
  return error instanceof DiscordAPIError;
}

/** The time is rounded, so that several reminders for one server merge. */
export function retryTime(now: number): number {
  return Math.ceil(now / REFUSAL_WAIT_MS + 1) * REFUSAL_WAIT_MS;
}

/**
 * Turns a failure of Discord's into a request to try later. Rethrows the rest.
 */
export function askToRetry(error: unknown): never {
  if (!isRefusal(error) && !isTransient(error)) throw error;
  throw new Refused(text("announce.try-later"));
}

import {
  DefaultRestOptions,
  DiscordAPIError,
  HTTPError,
  RateLimitError,
  REST,
  type RESTOptions,
} from "discord.js";
import { Agent } from "undici";
import { messageOf } from "../../base/errors.js";

/** How long Discord waits for the first answer to an interaction. */
export const FIRST_ANSWER_MS = 3000;
/** For an edit or a follow-up, which may carry a GIF of some megabytes. */
const UPLOAD_MS = 30_000;
const KEEP_ALIVE_MS = 60_000;
const SWEEP_MS = 60_000;
const CLOSED_SOCKET: readonly unknown[] = [
  "UND_ERR_SOCKET",
  "ECONNRESET",
  "EPIPE",
];
const NOT_CONNECTED: readonly unknown[] = [
  "UND_ERR_CONNECT_TIMEOUT",
  "ECONNREFUSED",
  "ENOTFOUND",
  "EAI_AGAIN",
];

const { makeRequest } = DefaultRestOptions;

/** Left alone, undici hangs up after 4 s: less than a member may think. */
const AGENT: Agent = new Agent({ keepAliveTimeout: KEEP_ALIVE_MS });

/** For requests that carry the bot's token, which discord.js paces. */
export function restOptions(apiUrl: string | undefined): Partial<RESTOptions> {
  return {
    api: apiUrl ?? DefaultRestOptions.api,
    agent: AGENT,
    makeRequest: (url, init) =>
      makeRequest(url, init).catch((error: unknown) => {
        if (!isClosedSocket(error)) throw error;
        return makeRequest(url, init);
      }),
    // Told no time to wait, discord.js would ask again at once, for ever.
    rejectOnRateLimit: ({ retryAfter }) => !(retryAfter > 0),
  };
}

/**
 * For answers to interactions. Discord exempts them from its global limit, so
 * they share no queue with other requests. `Retrier` does the retrying.
 */
export function createAnswerRest(apiUrl: string | undefined): REST {
  return new REST({
    api: apiUrl ?? DefaultRestOptions.api,
    agent: AGENT,
    globalRequestsPerSecond: Infinity,
    retries: 0,
    timeout: FIRST_ANSWER_MS,
    makeRequest: (url, init) =>
      init.method !== "GET" && url.includes("/webhooks/")
        ? makeRequest(url, { ...init, signal: AbortSignal.timeout(UPLOAD_MS) })
        : makeRequest(url, init),
    rejectOnRateLimit: () => true,
    // Each deferred answer leaves a queue of its own behind.
    handlerSweepInterval: SWEEP_MS,
  });
}

export function isClosedSocket(error: unknown): boolean {
  return CLOSED_SOCKET.includes(Object(error).code);
}

/** Whether Discord cannot have acted on the request that failed. */
export function didNotLand(error: unknown): boolean {
  return (
    error instanceof RateLimitError ||
    NOT_CONNECTED.includes(Object(error).code)
  );
}

/** A fault of the network or of Discord's servers, not of the request. */
export function isTransient(error: unknown): boolean {
  if (error instanceof DiscordAPIError) return false;
  const { code, name } = Object(error);
  return (
    error instanceof HTTPError ||
    error instanceof RateLimitError ||
    name === "AbortError" ||
    name === "TimeoutError" ||
    typeof code === "string"
  );
}

/** discord.js gives a rate limit no message at all. */
export function causeOf(error: unknown): string {
  const cause =
    error instanceof RateLimitError ? "Too many requests" : messageOf(error);
  return cause.replace(/\.$/, "");
}

import {
  DiscordAPIError,
  type REST,
  RESTJSONErrorCodes,
  Routes,
} from "discord.js";
import { TRY_MS } from "../../arcade/announcements/notices.js";
import type {
  Audience,
  ChannelFault,
} from "../../arcade/announcements/shapes.js";
import { ENGLISH, LANGUAGES } from "../../text/catalogue.js";
import { makeMessage } from "../message.js";
import type { Post } from "../screens/notices.js";

const FORBIDDEN = 403;

/** Not every channel that takes no post says so with a 403. */
const CLOSED: readonly unknown[] = [
  RESTJSONErrorCodes.CannotSendMessagesInNonTextChannel,
  RESTJSONErrorCodes.InvalidActionOnArchivedThread,
  RESTJSONErrorCodes.ThreadLocked,
];

/**
 * Discord makes one post of all that come with one nonce, for a few minutes.
 * After a throw, the post may have landed.
 */
export async function postTo(
  rest: REST,
  { channel, language }: Audience,
  post: Post,
  nonce: string,
): Promise<ChannelFault | undefined> {
  const known = LANGUAGES.find((each) => each === language) ?? ENGLISH;
  try {
    await rest.post(Routes.channelMessages(channel), {
      body: { ...makeMessage(post, known).data, nonce, enforce_nonce: true },
      signal: AbortSignal.timeout(TRY_MS),
    });
    return undefined;
  } catch (error) {
    if (!(error instanceof DiscordAPIError)) throw error;
    if (error.code === RESTJSONErrorCodes.UnknownChannel) return "gone";
    if (isForbidden(error) || CLOSED.includes(error.code)) return "forbidden";
    throw error;
  }
}

export function isForbidden({ status }: DiscordAPIError): boolean {
  return status === FORBIDDEN;
}

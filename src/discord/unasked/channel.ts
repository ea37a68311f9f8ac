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

/** The status tells nothing, since Cloudflare answers 403 too. */
const FAULTS: Readonly<Record<number | string, ChannelFault>> = {
  [RESTJSONErrorCodes.UnknownChannel]: "gone",
  [RESTJSONErrorCodes.UnknownGuild]: "gone",
  [RESTJSONErrorCodes.MissingAccess]: "forbidden",
  [RESTJSONErrorCodes.MissingPermissions]: "forbidden",
  [RESTJSONErrorCodes.CannotSendMessagesInNonTextChannel]: "forbidden",
  [RESTJSONErrorCodes.InvalidActionOnArchivedThread]: "forbidden",
  [RESTJSONErrorCodes.ThreadLocked]: "forbidden",
};

/**
 * Discord makes one post of all that come with one nonce, for a few minutes.
 * After any throw but a refusal, the post may have landed.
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
    const fault = error instanceof DiscordAPIError && FAULTS[error.code];
    if (!fault) throw error;
    return fault;
  }
}

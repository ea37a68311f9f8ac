import {
  type APIInteraction,
  Client,
  DiscordjsErrorCodes,
  GatewayDispatchEvents,
  GatewayIntentBits,
  OAuth2Scopes,
  Options,
  PermissionFlagsBits,
  type RESTOptions,
} from "discord.js";
import { messageOf, UserError } from "../../base/errors.js";

export interface Connection {
  readonly token: string;
  readonly apiUrl: string | undefined;
  /** Without these, all the shards that Discord recommends. */
  readonly shards:
    | { readonly count: number; readonly ids: readonly number[] }
    | undefined;
}

const UNAUTHORIZED: number = 401;

export function restOptions(apiUrl: string | undefined): Partial<RESTOptions> {
  return apiUrl ? { api: apiUrl } : {};
}

/**
 * Hands over each interaction as Discord sent it. discord.js has no setting
 * to stop it from building objects for each, which nothing here would read,
 * so this replaces its private handler. A test watches that it still works.
 */
export function onInteraction(
  client: Client,
  receive: (interaction: APIInteraction) => void,
): void {
  Reflect.get(client, "actions").InteractionCreate.handle = () => undefined;
  client.ws.on(GatewayDispatchEvents.InteractionCreate, receive);
}

export function createClient({ apiUrl, shards }: Connection): Client {
  // discord.js reads this by itself, and fails on an empty or quoted value.
  delete process.env.SHARD_COUNT;
  return new Client({
    // Only to hear when a server adds or removes the bot.
    intents: [GatewayIntentBits.Guilds],
    ...(shards
      ? { shardCount: shards.count, shards: shards.ids }
      : { shards: "auto" }),
    rest: restOptions(apiUrl),
    // Each interaction brings all that we need, so memory can stay flat.
    makeCache: Options.cacheWithLimits({
      UserManager: 0,
      GuildMemberManager: 0,
      MessageManager: 0,
      GuildMessageManager: 0,
      DMMessageManager: 0,
      GuildEmojiManager: 0,
      GuildStickerManager: 0,
      ThreadManager: 0,
    }),
  });
}

/** Why Discord would not let the bot in, and what to do about it. */
export function loginError(error: unknown): UserError {
  const { code, status } = Object(error) as {
    code?: unknown;
    status?: unknown;
  };
  const cause = messageOf(error).replace(/\.$/, "");
  const rejected =
    code === DiscordjsErrorCodes.TokenInvalid || status === UNAUTHORIZED;
  if (rejected || /authentication failed/i.test(cause)) {
    return new UserError(
      "Discord rejected DISCORD_TOKEN. Open your app at " +
        "https://discord.com/developers/applications, choose Bot, then " +
        "Reset Token, and put the new token in .env.",
    );
  }
  const cure = /shard/i.test(cause)
    ? "Check SHARD_COUNT and SHARD_IDS."
    : "Check the network, and DISCORD_API_URL if it is set.";
  return new UserError(`Cannot connect to Discord: ${cause}. ${cure}`);
}

export function inviteLink(applicationId: string): string {
  const query = new URLSearchParams({
    client_id: applicationId,
    scope: `${OAuth2Scopes.Bot} ${OAuth2Scopes.ApplicationsCommands}`,
    permissions: String(PermissionFlagsBits.AttachFiles),
  });
  return `https://discord.com/oauth2/authorize?${query}`;
}

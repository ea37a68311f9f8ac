import {
  ActivityType,
  Client,
  GatewayDispatchEvents,
  type GatewayDispatchPayload,
  GatewayIntentBits,
} from "discord.js";
import { restOptions } from "./rest.js";

const STATUS_TEXT = "/play";

export interface Shards {
  readonly count: number;
  readonly ids: readonly number[];
}

export interface DiscordConnection {
  readonly token: string;
  readonly apiUrl: string | undefined;
  /** Without these, all the shards that Discord recommends. */
  readonly shards: Shards | undefined;
}

/** Its events are heard on `client.ws`, as Discord sent them. */
export function createClient({ apiUrl, shards }: DiscordConnection): Client {
  // discord.js reads this by itself, and fails on an empty or quoted value.
  delete process.env.SHARD_COUNT;
  const client = new Client({
    // Only to hear when a server adds or removes the bot.
    intents: [GatewayIntentBits.Guilds],
    ...(shards
      ? { shardCount: shards.count, shards: shards.ids }
      : { shards: "auto" }),
    rest: restOptions(apiUrl),
    presence: {
      activities: [
        { type: ActivityType.Custom, name: STATUS_TEXT, state: STATUS_TEXT },
      ],
    },
  });
  disableCaches(client);
  return client;
}

/**
 * discord.js builds and keeps an object for every server, channel and role,
 * and no setting stops it. Each interaction brings all that we need, so its
 * private handler is shown only who the bot is. A test watches that this works.
 */
function disableCaches({ ws }: Client): void {
  const handle = Reflect.get(ws, "handlePacket").bind(ws);
  const sift = (packet?: GatewayDispatchPayload, shard?: unknown): void => {
    if (packet?.t !== GatewayDispatchEvents.Ready) return;
    handle({ ...packet, d: { ...packet.d, guilds: [] } }, shard);
  };
  Reflect.set(ws, "handlePacket", sift);
}

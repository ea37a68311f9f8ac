import {
  type Client,
  GatewayDispatchEvents,
  type GatewayGuildCreateDispatchData,
  type GatewayGuildDeleteDispatchData,
  type GatewayReadyDispatchData,
  ShardClientUtil,
  Status,
} from "discord.js";
import { isGroup } from "../../arcade/caller.js";
import type { Presence } from "../../arcade/moderation/retention.js";

/**
 * Follows the gateway itself, since the client's cache keeps a server that
 * removed the bot between two sessions. A server in an outage is present.
 */
export class ServerPresence implements Presence {
  readonly #client: Client;
  readonly #byShard: Map<number, Set<string>> = new Map();

  constructor(client: Client, onChange: () => void) {
    this.#client = client;
    const { ws } = client;
    ws.on(
      GatewayDispatchEvents.Ready,
      (ready: GatewayReadyDispatchData, shard) => {
        this.#byShard.set(shard, new Set(ready.guilds.map(({ id }) => id)));
        onChange();
      },
    );
    ws.on(
      GatewayDispatchEvents.GuildCreate,
      ({ id }: GatewayGuildCreateDispatchData, shard) => {
        const servers = this.#byShard.get(shard);
        if (!servers || servers.has(id)) return;
        servers.add(id);
        onChange();
      },
    );
    ws.on(
      GatewayDispatchEvents.GuildDelete,
      (gone: GatewayGuildDeleteDispatchData, shard) => {
        if (gone.unavailable) return;
        this.#byShard.get(shard)?.delete(gone.id);
        onChange();
      },
    );
  }

  servers(): string[] {
    return [...this.#byShard.values()].flatMap((servers) => [...servers]);
  }

  /** Another process's servers are not ours to judge. */
  hasLeft(server: string): boolean {
    const count = this.#client.options.shardCount ?? 1;
    // No group has the bot in it, and their interactions all come to shard 0.
    const shard = isGroup(server)
      ? 0
      : ShardClientUtil.shardIdForGuildId(server, count);
    const connected =
      this.#client.ws.shards.get(shard)?.status === Status.Ready;
    return connected && this.#byShard.get(shard)?.has(server) === false;
  }
}

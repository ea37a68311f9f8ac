import { Events, Routes } from "discord.js";
import { expect, it, onTestFinished } from "vitest";
import { until } from "../../../rig/child.js";
import { Link } from "../../../src/discord/link/link.js";
import { ServerPresence } from "../../../src/discord/link/presence.js";
import { createLog } from "../../../src/ops/log.js";
import { guildPayload } from "../../../src/preview/payloads.js";
import { SERVER } from "../../support/member.js";
import { checkedDiscord } from "../../support/world.js";

function linkTo({ token, apiUrl }, shards) {
  const link = new Link({ token, apiUrl, shards }, createLog("silent", []));
  onTestFinished(() => link.close());
  return link;
}

it("gets events as data, while discord.js builds and keeps none", async () => {
  const { discord, admin } = await checkedDiscord();
  const channel = { id: "5", type: 0, name: "games", guild_id: SERVER };
  const roles = [{ id: "6", name: "Players", permissions: "0" }];
  discord.gateway.describe = (id) => ({
    ...guildPayload(id),
    channels: [channel],
    roles,
  });
  const link = linkTo(discord);
  const seen = [];
  link.onInteraction(({ data }) => seen.push(data.name));
  link.client.on(Events.InteractionCreate, () => seen.push("an object"));
  await link.open([{ data: { name: "robots", description: "Play" } }]);
  discord.gateway.dispatch(SERVER, "CHANNEL_CREATE", { ...channel, id: "7" });
  admin.perform({ command: "robots" });
  await until("the interaction", () => seen.length > 0);
  const { guilds, channels, users } = link.client;
  expect([seen, link.isUp]).toEqual([["robots"], true]);
  expect([...guilds.cache.keys(), ...channels.cache.keys()]).toEqual([]);
  expect([...users.cache.keys()]).toEqual([link.client.user.id]);
});

it("judges only the servers of its own shards to have left", async () => {
  const { discord } = await checkedDiscord();
  const onShard = (shard) => String(BigInt(8 + shard) << 22n);
  discord.gateway.servers.clear();
  discord.gateway.join(onShard(0));
  discord.gateway.join(onShard(1));
  const link = linkTo(discord, { count: 2, ids: [1] });
  const presence = new ServerPresence(link.client, () => undefined);
  expect(presence.hasLeft(onShard(3))).toBe(false);
  await link.open([]);
  expect(presence.servers()).toEqual([onShard(1)]);
  expect([0, 1, 2, 3].map((it) => presence.hasLeft(onShard(it)))).toEqual([
    false,
    false,
    false,
    true,
  ]);
});

it("repeats a request once on a closed socket, and no bare 429", async () => {
  const world = await checkedDiscord();
  const { rest } = linkTo(world.discord);
  rest.setToken(world.discord.token);
  const outcomeOf = async (...verdicts) => {
    world.calls.length = 0;
    world.sabotage = () => verdicts.shift();
    const [{ status }] = await Promise.allSettled([
      rest.get(Routes.currentApplication()),
    ]);
    return [status, world.calls.length];
  };
  const limited = { status: 429, body: { retry_after: 0.01 } };
  const timed = { ...limited, headers: { "retry-after": "0.01" } };
  expect(await outcomeOf("hang up")).toEqual(["fulfilled", 2]);
  expect(await outcomeOf("hang up", "hang up")).toEqual(["rejected", 2]);
  expect(await outcomeOf(limited)).toEqual(["rejected", 1]);
  expect(await outcomeOf(timed)).toEqual(["fulfilled", 2]);
});

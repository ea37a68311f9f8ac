// Redis's keys as plain JSON, read and written with no code of the bot's.
import { createClient } from "@keyv/redis";
import { vi } from "vitest";

const ask = async (redis, ...words) =>
  JSON.parse(await redis.cli("-2", "--json", ...words));

/** A catalogue's scores are times of expiry, which a dump keeps relative. */
function shifted(key, pairs, by) {
  const isTime = (word, index) =>
    key.endsWith(":tables") && index % 2 === 0 && word !== "inf";
  return pairs.map((word, index) =>
    isTime(word, index) ? String(Number(word) + by) : word,
  );
}

async function commandFor(redis, key) {
  const type = await redis.cli("type", key);
  if (type === "string") return ["SET", key, await ask(redis, "get", key)];
  if (type === "hash") {
    return ["HSET", key, ...(await ask(redis, "hgetall", key))];
  }
  const pairs = await ask(redis, "zrange", key, "0", "-1", "withscores");
  const ago = -vi.getRealSystemTime();
  return ["ZADD", key, ...shifted(key, pairs.reverse(), ago)];
}

/** The commands that would write it all again. */
export async function dumpRedis(redis) {
  const commands = [];
  for (const key of (await ask(redis, "keys", "*")).sort()) {
    commands.push(await commandFor(redis, key));
    const ttl = await redis.cli("pttl", key);
    if (ttl !== "-1") commands.push(["PEXPIRE", key, ttl]);
  }
  return commands;
}

export async function loadRedis(redis, commands) {
  const client = await createClient({ url: redis.url }).connect();
  const now = vi.getRealSystemTime();
  await Promise.all(
    commands.map(([verb, key, ...words]) =>
      client.sendCommand([verb, key, ...shifted(key, words, now)]),
    ),
  );
  client.destroy();
}

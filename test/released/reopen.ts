import { cpSync } from "node:fs";
import { join } from "node:path";
import { importStore } from "../../src/store/archive.js";
import { EMBEDDED_FILE, openStore } from "../../src/store/open.js";
import { scratchStore } from "../support/needs.js";
import { openWorld, rawContents } from "../support/world.js";
import { FIXTURES, goBackInTime, readJson } from "./fixtures.js";
import { loadRedis } from "./redis-dump.js";

/** Where a fixture was written, the store that opens it, and how. */
export const WAYS_IN = {
  "an embedded file": [
    "embedded",
    "embedded",
    (from, { folder }) =>
      cpSync(join(from, EMBEDDED_FILE), join(folder, EMBEDDED_FILE)),
  ],
  "Redis keys": [
    "redis",
    "redis",
    (from, { redis }) => loadRedis(redis, readJson(from, "commands.json")),
  ],
  "an export": [
    "embedded",
    "embedded",
    async (from, { options }) => {
      const store = await openStore(options);
      const file = join(from, "export.jsonl");
      await importStore(store, file, false, () => undefined);
      await store.close();
    },
  ],
};

/** A bot on a copy of the fixture, and the messages that were left with it. */
export async function openFixture(context, folder, way) {
  const [source, kind, load] = WAYS_IN[way];
  const from = join(FIXTURES, folder, source);
  goBackInTime();
  const store = await scratchStore(context, kind);
  await load(from, store);
  const world = await openWorld(context, kind, store);
  const old = readJson(from, "messages.json");
  const { live, ...others } = old;
  for (const message of Object.values({ ...live, ...others })) {
    world.discord.messages.byId.set(message.id, message);
  }
  return { world, old };
}

/** The first part of each record's and table's name. */
export async function kindsIn({ bot }) {
  const held = await rawContents(bot.arcade.store);
  return [...new Set(held.map((line) => line.split(/[ :]/)[1]))].sort();
}

import { until } from "../../rig/child.js";
import { DAY_MS } from "../../src/arcade/calendar.js";
import { listServers } from "../../src/arcade/servers/registry.js";
import { SERVER } from "./member.js";
import { openWorld, rawContents } from "./world.js";

/** A server that installed the commands, and never had the bot. */
export const BOTLESS = {
  id: "400000000000000007",
  server: "200000000008388609",
};

export async function openAgeingWorld(context, kind) {
  const world = await openWorld(context, kind);
  await world.bot.housekeeping.run();
  world.listed = () => listServers(world.bot.arcade);
  world.removeBot = async () => {
    world.discord.gateway.leave(SERVER);
    await until("the removal", async () => (await world.listed()).get(SERVER));
  };
  world.traces = async (id) =>
    (await rawContents(world.bot.arcade.store)).filter((it) => it.includes(id));
  /** Lets days pass, and tells whether the store still names the server. */
  world.keeps = async (server, days) => {
    await world.bot.uses.drain();
    world.time += days * DAY_MS;
    await world.bot.housekeeping.run();
    return (await world.traces(server)).length > 0;
  };
  return world;
}

/** Runs `before` ahead of each commit. Other commits do not wait for it. */
export function beforeCommits(store, before) {
  const commit = store.commit.bind(store);
  store.commit = (scope, batch) => {
    const waiting = before(scope, batch);
    return waiting
      ? waiting.then(() => commit(scope, batch))
      : commit(scope, batch);
  };
}

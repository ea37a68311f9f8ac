import { once } from "node:events";
import { Events } from "discord.js";
import { expect, it, onTestFinished } from "vitest";
import { until } from "../../rig/child.js";
import { createClient, onInteraction } from "../../src/discord/link/client.js";
import { checkedDiscord } from "../support/world.js";

it("gets interactions as data, while discord.js builds none", async () => {
  const { discord, admin } = await checkedDiscord();
  const client = createClient(discord);
  onTestFinished(() => client.destroy());
  const seen = [];
  onInteraction(client, ({ data }) => seen.push(data.name));
  client.on(Events.InteractionCreate, () => seen.push("an object"));
  await Promise.all([
    once(client, Events.ClientReady),
    client.login(discord.token),
  ]);
  discord.commands = [{ name: "robots" }];
  admin.perform({ command: "robots" });
  await until("the interaction", () => seen.length > 0);
  expect(seen).toEqual(["robots"]);
});

import { expect, it } from "vitest";
import { connectionTo } from "../../rig/robotext.js";
import { shell } from "../support/cli.js";
import { scratchFolder } from "../support/needs.js";
import { checkedDiscord, launchBot, spawnBot } from "../support/world.js";

const ENTRY_POINT = {
  id: "500000000000000001",
  name: "launch",
  description: "Launch an activity",
  type: 4,
  handler: 2,
};

function doctor({ discord }) {
  return shell().run("doctor", "", connectionTo(discord));
}

it("waits out an outage at login", async () => {
  const world = await checkedDiscord();
  const verdicts = [
    ...Array(4).fill({ status: 503 }),
    ...Array(2).fill("hang up"),
    { status: 429 },
  ];
  world.sabotage = () => verdicts.shift();
  const bot = await spawnBot(world, scratchFolder(), {});
  expect(verdicts).toEqual([]);
  expect(bot.output.match(/Cannot connect.*?\.|is back/g)).toEqual([
    "Cannot connect to Discord: Service Unavailable.",
    "is back",
  ]);
  expect(world.discord.gateway.logins).toBe(1);
  expect(await world.member().text("robots")).toContain("Level 1");
});

it("waits for a spent ration of logins, and can be stopped", async () => {
  const world = await checkedDiscord();
  const { discord } = world;
  const SPENT = /0 of the day's 1000 logins.*more at \d{4}-.*restarting/;
  discord.loginQuota = { total: 1000, remaining: 0, reset_after: 3_600_000 };
  const stopped = launchBot(world, scratchFolder(), {});
  await stopped.says(SPENT);
  expect(await stopped.stop("SIGTERM")).toBe(0);
  expect((await doctor(world)).all).toMatch("FAIL  Logins: 0 of");

  discord.loginQuota = { total: 1000, remaining: 0, reset_after: 100 };
  const bot = launchBot(world, scratchFolder(), {});
  await bot.says(SPENT);
  expect(discord.gateway.logins).toBe(0);
  discord.loginQuota = { total: 1000, remaining: 20, reset_after: 100 };
  await bot.says(/Only 20 of the day's.*Ready as/s);
  expect(bot.output).not.toContain("SHARD");
});

it("registers its commands beside an Entry Point command", async () => {
  const world = await checkedDiscord();
  world.discord.commands = [ENTRY_POINT, { name: "retired", type: 1 }];
  await spawnBot(world, scratchFolder(), {});
  const names = world.discord.commands.map(({ name }) => name);
  expect(world.discord.commands).toContainEqual(ENTRY_POINT);
  expect(names).toContain("robots");
  expect(names).not.toContain("retired");
  expect((await doctor(world)).code).toBe(0);
});

it("names the portal's bad settings, at start and in doctor", async () => {
  const world = await checkedDiscord();
  world.discord.application = {
    ...world.discord.application,
    interactions_endpoint_url: "https://example.invalid/interactions",
    bot_require_code_grant: true,
  };
  const CURES = /Endpoint URL.*Clear it.*Code Grant.*Switch it off/s;
  expect((await spawnBot(world, scratchFolder(), {})).output).toMatch(CURES);
  expect(await doctor(world)).toMatchObject({
    code: 1,
    all: expect.stringMatching(CURES),
  });
});

import { once } from "node:events";
import { MessageFlags, PermissionFlagsBits, Routes } from "discord.js";
import { expect, it } from "vitest";
import { BOT } from "../../src/preview/payloads.js";
import { ROLES } from "../../src/preview/roles.js";
import { PEOPLE, PLACES, SERVER } from "../../src/preview/scene.js";
import { scriptedBot } from "../support/scripted-bot.js";

const [ANN, BOB, , ADMIN, , OUTSIDER] = PEOPLE;
const [GAMES, , RULES] = PLACES;
const MINUTE = 60_000;

async function start() {
  const bot = await scriptedBot();
  const { discord, receive } = bot;
  const clock = { time: 0 };
  discord.now = () => clock.time;
  const act = (person, action) =>
    receive(() => void discord.perform(person, GAMES, action));
  const give = (person, options) => act(person, { command: "give", options });
  const posted = () => [...discord.messages.byId.values()];
  return { ...bot, clock, act, give, posted };
}

function refusal(request) {
  return request.then(
    () => "accepted",
    ({ status, code }) => `${status} ${code}`,
  );
}

it("lets a token edit and follow up a press, for 15 minutes", async () => {
  const { act, give, posted, clock } = await start();
  await (await give(ANN)).reply("Turn 1");
  const press = await act(BOB, { messageId: posted()[0].id, customId: "up" });
  const early = press.webhook.send("Before any answer");
  expect(await refusal(early)).toBe("404 10015");
  await press.update("Turn 2");
  expect((await press.fetchReply()).content).toBe("Turn 2");
  await press.editReply("Turn 3");
  await press.followUp({
    content: "You picked up",
    flags: MessageFlags.Ephemeral,
    files: [{ name: "tune.mp3", attachment: Buffer.from("sound") }],
  });
  await press.followUp("For all");
  expect(posted()).toMatchObject([
    { content: "Turn 3", asker: ANN, private: false },
    { asker: BOB, private: true, attachments: [{ filename: "tune.mp3" }] },
    { content: "For all", private: false },
  ]);
  clock.time = 15 * MINUTE;
  expect(await refusal(press.editReply("Late"))).toBe("401 50027");
});

it("fills in a deferred answer with the first follow-up", async () => {
  const { give, posted } = await start();
  const command = await give(ANN);
  await command.deferReply();
  await command.followUp({ content: "Done", flags: MessageFlags.Ephemeral });
  expect(posted()).toMatchObject([{ content: "Done", private: false }]);
});

it("posts once for an enforced nonce, while it lasts", async () => {
  const { discord, rest, clock, posted } = await start();
  for (const place of PLACES) discord.guilds.meetChannel(place);
  const post = (more, { id } = GAMES) =>
    rest.post(Routes.channelMessages(id), { body: { content: "Hi", ...more } });
  const enforced = { nonce: "day-1", enforce_nonce: true };
  const first = await post(enforced);
  expect((await post(enforced)).id).toBe(first.id);
  expect(posted()).toMatchObject([{ asker: BOT, place: GAMES, content: "Hi" }]);
  await post({ nonce: "day-1" });
  clock.time = 10 * MINUTE;
  await post(enforced);
  expect([
    await refusal(post({ nonce: "n".repeat(26) })),
    await refusal(post({ content: "" })),
    await refusal(post({}, RULES)),
    await refusal(post({}, { id: "9" })),
  ]).toEqual(["400 50035", "400 50006", "403 50013", "404 10003"]);
  discord.gateway.leave(SERVER);
  expect(await refusal(post({}))).toBe("403 50001");
  expect(posted()).toHaveLength(3);
});

it("gives and takes only the roles below the bot's own", async () => {
  const { discord, rest, give } = await start();
  await (await give(ANN)).reply("Hello");
  const route = (role, member = ANN) =>
    Routes.guildMemberRole(SERVER, member.id, role.id);
  const held = async ({ id }) =>
    (await rest.get(Routes.guildMember(SERVER, id))).roles;
  await rest.put(route(ROLES.moderator));
  expect(await held(ANN)).toEqual([ROLES.moderator.id]);
  expect((await give(ANN)).memberPermissions.has("ModerateMembers")).toBe(true);
  await rest.delete(route(ROLES.moderator));
  expect([await held(ANN), await held(BOT)]).toEqual([[], [ROLES.bot.id]]);
  expect([
    await refusal(rest.put(route(ROLES.admin))),
    await refusal(rest.put(route(ROLES.bot))),
    await refusal(rest.put(route({ id: SERVER }))),
    await refusal(rest.put(route(ROLES.champion, OUTSIDER))),
    await refusal(held(OUTSIDER)),
    await refusal(rest.get(Routes.guild("9"))),
  ]).toEqual([
    "403 50013",
    "403 50013",
    "404 10011",
    "404 10007",
    "404 10007",
    "404 10004",
  ]);
  const roles = await rest.get(Routes.guildRoles(SERVER));
  expect(roles.map(({ position }) => position)).toEqual([0, 1, 2, 3, 4]);
  expect(await rest.get(Routes.guild(SERVER))).toMatchObject({
    roles,
    owner_id: expect.stringMatching(/^\d+$/),
  });
  const powerless = { ...ROLES.bot, permissions: "0" };
  discord.guilds.get(SERVER).roles.set(powerless.id, powerless);
  expect(await refusal(rest.put(route(ROLES.champion)))).toBe("403 50013");
});

it("resolves users, channels and roles, and tells the language", async () => {
  const { discord, client, give } = await start();
  discord.guilds.meetChannel(RULES);
  // The channel that discord.js builds leaves out the bot's permissions.
  const raw = once(client.ws, "INTERACTION_CREATE");
  const { options, locale } = await give(
    { ...ADMIN, locale: "ko" },
    { member: BOT, channel: RULES.id, role: ROLES.champion.id },
  );
  expect(locale).toBe("ko");
  expect(options.getUser("member").bot).toBe(true);
  expect(options.getMember("member")).not.toBeNull();
  expect(options.getRole("role")).toMatchObject({ name: "Champion" });
  const channel = (await raw)[0].data.resolved.channels[RULES.id];
  const { ViewChannel, SendMessages } = PermissionFlagsBits;
  expect(options.getChannel("channel").name).toBe("rules");
  expect(BigInt(channel.app_permissions) & (ViewChannel | SendMessages)).toBe(
    ViewChannel,
  );
  const outside = (await give(ANN, { member: OUTSIDER })).options;
  expect(outside.getUser("member").bot).toBe(false);
  expect(outside.getMember("member")).toBeNull();
});

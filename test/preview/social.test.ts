import { MessageFlags, Routes } from "discord.js";
import { expect, it, onTestFinished } from "vitest";
import { LOOPBACK, listen, stopServer } from "../../src/ops/http.js";
import { ROLES } from "../../src/preview/roles.js";
import { PEOPLE, PLACES, SERVER } from "../../src/preview/scene.js";
import { createPageServer } from "../../src/preview/web.js";
import { openPage } from "../support/browser.js";
import { scriptedBot } from "../support/scripted-bot.js";

const [GAMES, GENERAL] = PLACES;

/** 200 silent frames of 26 ms, at 128 kbit/s and 44.1 kHz. */
function silentMp3() {
  const frame = Buffer.alloc(417);
  frame.set([0xff, 0xfb, 0x90, 0x00]);
  return Buffer.concat(Array(200).fill(frame));
}

async function start(context) {
  const bot = await scriptedBot();
  const server = createPageServer(bot.discord);
  const port = await listen(server, LOOPBACK, 0, "");
  onTestFinished(() => stopServer(server));
  return { ...bot, ...(await openPage(context, `http://${LOOPBACK}:${port}`)) };
}

it("speaks a language, and keeps follow-ups private", async (context) => {
  const { page, click, sees, command, receive } = await start(context);
  await page.getByLabel("Language").selectOption("de");
  await click("Member 3");
  await page.locator("#browse").click();
  await click("Eine Rolle vergeben");
  await page.getByLabel("span").selectOption("Woche");
  const typed = await page.getByLabel("Command").inputValue();
  const asked = await receive(() =>
    command(`${typed} member:@robotext channel:#general role:@Champion`),
  );
  const file = { name: "tune.mp3", attachment: silentMp3() };
  await asked.reply("For all");
  await asked.followUp({ files: [file], flags: MessageFlags.Ephemeral });
  expect([asked.locale, ...asked.options.data.map((it) => it.value)]).toEqual([
    "de",
    PEOPLE[4].id,
    GENERAL.id,
    ROLES.champion.id,
    "7d",
  ]);
  await page.waitForFunction(() => {
    const { duration, seekable } = document.querySelector("audio") ?? {};
    return duration > 5 && seekable.end(0) > 5;
  });
  for (const other of ["Member 1", "Member 2", "Admin"]) {
    await click(other);
    await sees("For all");
    expect(await page.locator(".message").count()).toBe(1);
  }
  await click("Member 3");
  await click("Verwerfen");
  await page.reload();
  await sees("For all");
  expect(await page.locator(".private").count()).toBe(0);
});

it("draws a post's mentions, times, links and names", async (context) => {
  const { page, click, sees, rest } = await start(context);
  const post = ({ id }, content) =>
    rest.post(Routes.channelMessages(id), { body: { content } });
  const far = await post(GENERAL, "Over here");
  const soon = Math.round(Date.now() / 1000) + 3 * 86_400;
  const lines = [
    [`<@${PEOPLE[1].id}> <@9>`, "@Member 2 @unknown-user"],
    [`**<@&${ROLES.champion.id}>** <#${GAMES.id}>`, "@Champion #games"],
    [
      `<t:86400:D> <t:86400:d> <t:${soon}:R>`,
      "January 2, 1970 01/02/1970 in 3 days",
    ],
    ["", ""],
    ["\\<@9> `<@9>` \\*a\\* *b* a_b_c \\d", "<@9> <@9> *a* b a_b_c \\d"],
    ["1. \u2068שלום\u2069 40 · 7", "1. \u2068שלום\u2069 40 · 7"],
    [
      `https://discord.com/channels/${SERVER}/${GENERAL.id}/${far.id}`,
      "#general › 💬",
    ],
  ];
  await post(GAMES, lines.map(([sent]) => sent).join("\n"));
  await sees("@Champion");
  expect(await page.locator(".line").allTextContents()).toEqual(
    lines.map(([, shown]) => shown),
  );
  expect(await page.locator(".byline").textContent()).toBe("RoboText");
  await page.getByLabel("Language").selectOption("fr");
  await sees("2 janvier 1970");
  await click("#general › 💬");
  expect(await page.locator(".message:focus").textContent()).toContain(
    "Over here",
  );
});

import { expect, it } from "vitest";
import { openPage, phoneTools, startPreview } from "../support/browser.js";

async function onPhone(context) {
  const { url } = await startPreview();
  const browser = await openPage(context, `${url}?width=phone`);
  await browser.page.setViewportSize({ width: 390, height: 780 });
  return { ...browser, ...phoneTools(browser.page) };
}

it("plays a first game, a sprint and a duel without scrolling", {
  timeout: 180_000,
}, async (context) => {
  const { page, click, command, sees, newest, fits, playOut } =
    await onPhone(context);
  await click("/robots");
  await sees("What are you playing on?");
  await fits("card");
  await click("📱 Phone");
  await sees("Level 1");
  await fits("robots");
  await command("/robots mode:sprint");
  await sees("⏰ 30");
  await playOut("sprint", "again");
  await command("/duel");
  await sees("wants players");
  await fits("lobby");
  await click("▶️ Start");
  await sees("Turn 1 of 30");
  await playOut("duel", "rematch");
  expect(await newest.textContent()).toMatch(/wins|draw/);
  expect(await page.locator("#problem").textContent()).toBe("");
});

it("takes keys, and one press of a double click", async (context) => {
  const { page, click, command, sees, newest } = await onPhone(context);
  await command("/maze name:01");
  await sees("Moves 0");
  await page.keyboard.press("Numpad5");
  await sees("Moves 1");
  await command("/robots mode:sprint");
  await sees("⏰ 30");
  const stay = newest.locator('[data-action="safe"]');
  await stay.dblclick({ delay: 40 });
  await sees("⏰ 29");
  await stay.hover();
  const before = await stay.boundingBox();
  await command("/nothing");
  await sees("Choose a command");
  expect(await stay.boundingBox()).toEqual(before);
  expect(await newest.textContent()).toContain("⏰ 29");
  await click("Welcome");
  await sees("Pick a game");
});

it("speaks the language, and waits for a select's choice", async (context) => {
  const { page, click, command, sees } = await onPhone(context);
  await command("/maze");
  await page.getByLabel("Choose a maze").press("ArrowDown");
  await page.keyboard.press("Escape");
  await click("Admin");
  await page.getByLabel("Command").fill("/settings add-maze ");
  const file = {
    name: "big.txt",
    mimeType: "text/plain",
    buffer: Buffer.alloc(2e6),
  };
  await page.getByLabel("file").setInputFiles(file);
  await page.getByLabel("Language").selectOption("de");
  await click("Senden");
  await sees("Die Datei ist zu groß");
  await click("Member 1");
  await sees("Nur du kannst das sehen");
  expect(await page.locator(".message").count()).toBe(1);
});

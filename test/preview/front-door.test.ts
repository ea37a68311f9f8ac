import { expect, it } from "vitest";
import { openPage, phoneTools, startPreview } from "../support/browser.js";

it("sets up a server and plays in it, with no command but /play", {
  timeout: 180_000,
}, async (context) => {
  const { url } = await startPreview();
  const { page, click, sees } = await openPage(context, `${url}?width=phone`);
  await page.setViewportSize({ width: 390, height: 780 });
  const { newest, fits, playOut } = phoneTools(page);
  const pinned = page.locator(".message", { hasText: "press a button" });
  const choose = async (prompt, name) => {
    const menu = page.locator("details", { has: page.getByTitle(prompt) });
    await menu.locator("summary").click();
    await menu.getByRole("button", { name }).click();
    await menu.locator("summary", { hasText: name }).waitFor();
  };
  await click("Admin");
  await click("/play");
  await sees("no score yet");
  await fits("play");
  await click("⚙️ Settings");
  await sees("three steps");
  await choose("any channel", "#games");
  await choose("Announcements", "#general");
  await fits("steps");
  await click("📌");
  await pinned.waitFor();

  for (const member of ["Member 1", "Member 2"]) {
    await click(member);
    await pinned.getByRole("button", { name: "Daily" }).click();
    await newest.getByText("⏰ 30").waitFor();
    await playOut(`daily-${member.at(-1)}`, "share");
  }
  await pinned.getByRole("button", { name: "Duel" }).click();
  await sees("wants players");
  await click("Member 1");
  await click("✋");
  await click("Member 2");
  await click("▶️ Start");
  await sees("Turn 1 of 30");
  for (const member of ["Member 1", "Member 2"]) {
    await click(member);
    await newest.locator('[data-action="stay"]').click();
    await newest.getByText(/✅|Turn 2 of 30/).waitFor();
  }
  await sees("Turn 2 of 30");
  await fits("rivals");
  expect(await page.locator("#problem").textContent()).toBe("");
});

import { expect, it } from "vitest";
import { roundup } from "../../src/games/roundup/index.js";
import { block, button, enabled, isOver, pad } from "../support/member.js";
import { STORES } from "../support/needs.js";
import { arrange, openWorld, sessionOf } from "../support/world.js";

it.for(STORES)("plays a whole game of Roundup on %s", async (kind, context) => {
  const world = await openWorld(context, kind);
  const member = world.member({ name: "Sponsor" });
  await world.admin.run("settings difficulty", { level: "nightmare" });
  await world.admin.run("settings custom", { robots: 5 });
  let screen = await member.run("roundup");
  expect(screen.content).toMatch(/hard.*Keep your sponsees.*▶️ starts/s);
  expect(enabled(screen)).toBe("❓ ▶️ 🔊");
  screen = await member.press(screen, "▶️");
  const rows = ["↖️ ⬆️ ↗️ 🌀", "⬅️ ⏺️ ➡️ 🔫", "↙️ ⬇️ ↘️ ❓", "💡 🔊 🏳️"];
  expect(pad(screen)).toEqual(rows);
  while (!isOver(screen)) {
    const { action } = roundup.hint((await sessionOf(member, "roundup")).play);
    screen = await member.press(
      screen,
      roundup.controls.find((it) => it.action === action).emoji,
    );
    expect(block(screen).map((row) => row.length)).toEqual(Array(14).fill(28));
  }
  expect(screen.content).toMatch(
    /ORIENTATION IS OVER.*[Ss]ponsee.*No lives.*Rank #1 of 1/s,
  );
  const score = /scored \*\*(\d+)/.exec(screen.content)[1];
  expect(await member.text("leaderboard", { game: "roundup" })).toContain(
    `Sponsor · **${score}**`,
  );
});

it("banks a level, and stops a hurried press at its card", async (context) => {
  const member = (await openWorld(context)).member();
  const board = await arrange(member, "roundup", {
    splash: null,
    clock: 1,
    teleports: 0,
  });
  expect(button(board, "🌀").disabled).toBe(true);
  const card = await member.press(board, "⏺️");
  expect(block(await member.press(board, "⏺️"))).toEqual(block(card));
  expect(card.content).toContain("LEVEL CLEARED");
  expect(await member.text("leaderboard", { game: "roundup" })).toContain(
    "**104**",
  );
});

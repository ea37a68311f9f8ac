import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { shell } from "../support/cli.js";
import { terminal } from "../support/tty.js";

it("plays a duel against the house, and verifies its replay", async () => {
  const { run, folder, write } = shell();
  const keys = `x\n${"5\n".repeat(30)}`;
  const { out } = await run("play duel --seed a --save duel.json", keys);
  expect(out).toMatch(/You are 1.*Unknown key.*Turn 30 of 30/s);
  const [, own, house] = /You scored (-?\d+), and the house (-?\d+)/.exec(out);
  expect(out).toContain(`P1 ${own} · P2 ${house}`);
  const best = Math.max(own, house);
  expect((await run("replay duel.json")).out).toContain(
    `Verified: score ${best},`,
  );
  const replay = JSON.parse(readFileSync(join(folder, "duel.json"), "utf8"));
  write("cut.json", JSON.stringify({ ...replay, keys: "555" }));
  const cut = await run("replay cut.json");
  expect(cut.code).toBe(1);
  expect(cut.all).toContain("turn 2 is refused");
});

it("gives the first seat's side of a game as JSON", async () => {
  const { json } = shell();
  const duel = await json("play duel --seed a", "5\n".repeat(30));
  const { status, score, scores } = duel.at(-1);
  expect([duel.length, status, score]).toEqual([31, "lost", scores[0]]);
  expect(scores[0]).toBeLessThan(scores[1]);
  const [start, quit] = await json("play coop", "q\n");
  expect(start).toMatchObject({ status: "playing", lives: 5, refused: null });
  expect(quit.status).toBe("lost");
});

it("lets the house play both seats", async () => {
  const { json, run } = shell();
  const games = await json("autoplay coop --games 2 --seed a");
  expect(games.map(({ level }) => level > 2)).toEqual([true, true]);
  expect((await run("autoplay duel")).out).toMatch(/^Game 1: score \d+/);
  for (const command of ["play", "autoplay"]) {
    const { code, all } = await run(`${command} duel --difficulty easy`);
    expect([code, all]).toEqual([1, expect.stringContaining("not for duel")]);
  }
});

it("takes single keys on a TTY", async (context) => {
  const { type, shows } = terminal(context, "play coop --seed a");
  await shows(/Turn 1 .*Lives 5.*Teleport: 0/s);
  type("Right");
  await shows(/Turn 2 .*Last turn: P1 east/s);
  type("q");
  await shows(/Game over. 0 waves cleared/);
});

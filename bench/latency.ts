import { setTimeout as sleep } from "node:timers/promises";
import { ENDLESS_MAZE } from "../rig/endless-maze.js";
import type { UserAction } from "../src/preview/model.js";
import type { Contestant } from "./contestant.js";
import { Crowd, median, quantile, timed } from "./load.js";
import { CHANNEL, Player } from "./player.js";
import { figure } from "./report.js";
import type { Subject } from "./subject.js";

const PRESSES = 3000;
const GAP_MS = 5;
const WARM_UP_PRESSES = 10_000;
/** A member who is not in the crowd. */
const OUTSIDER = 1_000_000;

const UPLOAD: UserAction = {
  command: "settings add-maze",
  options: { file: { filename: "endless.txt", base64: btoa(ENDLESS_MAZE) } },
};

export const LATENCY_ROWS: readonly string[] = [
  "A press when idle, p50 / p99 ms",
  "during GIFs and maze searches",
  "GIFs / searches done meanwhile",
];

export async function latency({ bot }: Subject): Promise<string[]> {
  const crowd = await Crowd.gather(bot);
  await crowd.take(WARM_UP_PRESSES, (player) => player.playOn());
  const outsider = new Player(bot, OUTSIDER);
  await outsider.finishGame();
  // Each member gets one heavy job at a time.
  const admin = new Player(bot, OUTSIDER + 1);
  const idle = await pressSteadily(crowd);
  const done = new AbortController();
  const [loaded, ...jobs] = await Promise.all([
    pressSteadily(crowd).finally(() => done.abort()),
    repeat(done.signal, () => outsider.perform({ command: "replay" })),
    repeat(done.signal, () => upload(bot, admin)),
  ]);
  return [idle, loaded, jobs.join(" / ")];
}

/** By the clock, so that a stall shows in every press that it holds up. */
async function pressSteadily(crowd: Crowd): Promise<string> {
  const presses: Promise<number>[] = [];
  while (presses.length < PRESSES) {
    presses.push(timed(() => crowd.next((player) => player.playOn())));
    await sleep(GAP_MS);
  }
  const times = await Promise.all(presses);
  return `${figure(median(times), 1)} / ${figure(quantile(times, 0.99), 1)}`;
}

async function repeat(
  done: AbortSignal,
  job: () => Promise<unknown>,
): Promise<number> {
  let times = 0;
  for (; !done.aborted; times++) await job();
  return times;
}

async function upload(bot: Contestant, { person }: Player): Promise<void> {
  const admin = { ...person, admin: true };
  const { message } = await bot.discord.perform(admin, CHANNEL, UPLOAD);
  if (message?.content.includes("gave up")) return;
  throw new Error(`The search did not run its course: ${message?.content}`);
}

// What members can ask of the worker threads.

import { setTimeout as sleep } from "node:timers/promises";
import { ENDLESS_MAZE } from "../rig/endless-maze.js";
import type { UserAction } from "../src/preview/model.js";
import type { Contestant } from "./contestant.js";
import { CHANNEL, Player } from "./player.js";

export type Job = () => Promise<unknown>;

/** From here on, members who are not in the crowd. */
const OUTSIDERS = 1_000_000;
/** Keeps one member's requests under the flood gate's limit. */
const GAP_MS = 100;
const ROUNDUP_MOVES = 15;

const UPLOAD: UserAction = {
  command: "settings add-maze",
  options: { file: { filename: "endless.txt", base64: btoa(ENDLESS_MAZE) } },
};

/** Each is another member's, since a member gets one heavy job at a time. */
export async function heavyJobs(
  bot: Contestant,
): Promise<Record<"gif" | "mp3" | "hint" | "search", Job>> {
  const member = (number: number): Player =>
    new Player(bot, OUTSIDERS + number);
  return {
    gif: paced(await watchReplay(member(0))),
    mp3: paced(await listen(member(1))),
    hint: paced(await takeHints(member(2))),
    search: () => upload(bot, member(3)),
  };
}

/** Returns how many times the job was done. */
export async function repeat(done: AbortSignal, job: Job): Promise<number> {
  let times = 0;
  for (; !done.aborted; times++) await job();
  return times;
}

function paced(job: Job): Job {
  return () => Promise.all([job(), sleep(GAP_MS)]);
}

async function watchReplay(player: Player): Promise<Job> {
  await player.finishGame();
  return () => player.fetchFile({ command: "replay" });
}

async function listen(player: Player): Promise<Job> {
  player.board = await player.perform({ command: "roundup" });
  await player.press("go");
  for (let move = 0; move < ROUNDUP_MOVES && player.has("stay"); move++)
    await player.press("stay");
  return () => player.fetchFile(player.click("sound"));
}

async function takeHints(player: Player): Promise<Job> {
  await player.open();
  return async () => {
    if (!player.has("hint")) await player.playOn();
    await player.press("hint");
    if (player.has("hint-yes")) await player.press("hint-yes");
    await sleep(GAP_MS);
    await player.playOn();
    await sleep(GAP_MS);
  };
}

async function upload(bot: Contestant, { person }: Player): Promise<void> {
  const admin = { ...person, admin: true };
  const { message } = await bot.discord.perform(admin, CHANNEL, UPLOAD);
  if (message?.content.includes("gave up")) return;
  throw new Error(`The search did not run its course: ${message?.content}`);
}

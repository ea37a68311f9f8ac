import { setTimeout as sleep } from "node:timers/promises";
import { heavyJobs, repeat } from "./heavy-jobs.js";
import { Crowd, median, quantile, timed } from "./load.js";
import { figure } from "./report.js";
import type { Subject } from "./subject.js";

const PRESSES = 3000;
const GAP_MS = 5;
const WARM_UP_PRESSES = 10_000;

export const LATENCY_ROWS: readonly string[] = [
  "A press when idle, p50 / p99 ms",
  "during GIFs and maze searches",
  "GIFs / searches done meanwhile",
];

export async function latency({ bot }: Subject): Promise<string[]> {
  const crowd = await Crowd.gather(bot);
  await crowd.take(WARM_UP_PRESSES, (player) => player.playOn());
  const { gif, search } = await heavyJobs(bot);
  const idle = await pressSteadily(crowd);
  const done = new AbortController();
  const [loaded, ...jobs] = await Promise.all([
    pressSteadily(crowd).finally(() => done.abort()),
    repeat(done.signal, gif),
    repeat(done.signal, search),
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

// Loaded into each measured bot with --import, to report what it has used.
import { isMainThread } from "node:worker_threads";

export interface Usage {
  /** Of every thread, user and system, in microseconds. */
  readonly cpu: number;
  readonly rss: number;
  readonly heap: number;
}

export type Question = "usage" | "usage-after-gc";

function answer(question: Question): void {
  if (question === "usage-after-gc") globalThis.gc?.();
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed } = process.memoryUsage();
  process.send?.({ cpu: user + system, rss, heap: heapUsed } satisfies Usage);
}

if (isMainThread) process.on("message", answer);

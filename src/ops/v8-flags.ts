// V8 sizes its heap for the machine, and not for the plan that an operator pays
// for. It reads these flags as it runs, so nobody need put them on a command
// line. docs/performance.md has what they save.

import { setFlagsFromString } from "node:v8";

let hungryJobs = 0;

export function keepMemorySmall(): void {
  // Otherwise the heap may grow to four times what is in use.
  setFlagsFromString("--heap-growing-percent=20");
  // Optimising the HTTP parser and the MP3 encoder takes 20 MB, for little
  // gain.
  setFlagsFromString("--no-wasm-dynamic-tiering --no-wasm-tier-up");
}

/** Has every thread trade some speed for memory, until `job` is done. */
export async function makeRoomFor<Result>(
  job: () => Promise<Result>,
): Promise<Result> {
  if (hungryJobs++ === 0) setFlagsFromString("--optimize-for-size");
  try {
    return await job();
  } finally {
    if (--hungryJobs === 0) setFlagsFromString("--no-optimize-for-size");
  }
}

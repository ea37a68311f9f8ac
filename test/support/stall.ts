import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const PRELOAD = new URL("stall-threads.js", import.meta.url);

/** Holds up the worker threads of a bot that is given these settings. */
export function threadBrake(folder) {
  const file = join(folder, "stall");
  return {
    settings: { NODE_OPTIONS: `--import=${PRELOAD}`, STALL_FILE: file },
    hold: () => writeFileSync(file, ""),
    release: () => rmSync(file),
  };
}

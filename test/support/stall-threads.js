// Loaded into a bot with --import. Its worker threads stand still for as
// long as STALL_FILE exists, as they would on a machine with no CPU to spare.
import { existsSync } from "node:fs";
import { isMainThread } from "node:worker_threads";

const POLL_MS = 10;

function stall() {
  const never = new Int32Array(new SharedArrayBuffer(4));
  while (existsSync(process.env.STALL_FILE)) Atomics.wait(never, 0, 0, POLL_MS);
}

if (!isMainThread) {
  stall();
  setInterval(stall, POLL_MS).unref();
}

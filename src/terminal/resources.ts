import { onExit } from "signal-exit";

/** Something that must be restored on exit, such as the terminal's raw mode. */
export interface TerminalResource {
  acquire(): void;
  /** Must finish at once: the process may be about to die. */
  release(): void;
}

const resources: Set<TerminalResource> = new Set();
let stopWatchingExit: (() => void) | undefined;

/**
 * Holds a resource until the returned function is called. It is also released
 * on a crash or a fatal signal, and for as long as the program is suspended.
 */
export function holdResource(resource: TerminalResource): () => void {
  if (resources.size === 0) watch();
  resources.add(resource);
  resource.acquire();
  return () => {
    if (!resources.delete(resource)) return;
    resource.release();
    if (resources.size === 0) unwatch();
  };
}

/** What Ctrl-Z does. Returns after `fg`, or at once without job control. */
export function suspend(): void {
  if (process.platform === "win32") return;
  releaseAll();
  // With no handlers, a stopped program can be killed without waking it.
  unwatch();
  // This signals the whole process group, or a shell would keep waiting for
  // npx.
  process.kill(0, "SIGTSTP");
  watch();
  for (const resource of resources) resource.acquire();
}

/** The terminal has gone. Node would abort if it tried to reset it on exit. */
function hangUp(): void {
  // Releasing may fail on the terminal too, and call this function again.
  for (const resource of resources) {
    resources.delete(resource);
    resource.release();
  }
  unwatch();
  process.kill(
    process.pid,
    process.platform === "win32" ? "SIGTERM" : "SIGHUP",
  );
}

function releaseAll(): void {
  for (const resource of [...resources].reverse()) resource.release();
}

function watch(): void {
  stopWatchingExit = onExit(releaseAll);
  process.on("SIGTSTP", suspend);
  if (process.stdin.isTTY) process.stdin.prependListener("error", hangUp);
}

function unwatch(): void {
  stopWatchingExit?.();
  process.off("SIGTSTP", suspend);
  process.stdin.off("error", hangUp);
}

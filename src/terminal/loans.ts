import { onExit } from "signal-exit";

/** Something of the user's that the program holds only while it runs. */
export interface Loan {
  take(): void;
  /** Must finish at once: the process may be about to die. */
  giveBack(): void;
}

const loans: Set<Loan> = new Set();
let stopWatchingExit: (() => void) | undefined;

/**
 * Holds a loan until the returned function is called. It is also given back
 * on a crash or a fatal signal, and for as long as the program is suspended.
 */
export function borrow(loan: Loan): () => void {
  if (loans.size === 0) watch();
  loans.add(loan);
  loan.take();
  return () => {
    if (!loans.delete(loan)) return;
    loan.giveBack();
    if (loans.size === 0) unwatch();
  };
}

/** What Ctrl-Z does. Returns after `fg`, or at once without job control. */
export function suspend(): void {
  if (process.platform === "win32") return;
  giveAllBack();
  // With no handlers, a stopped program can be killed without waking it.
  unwatch();
  // The whole group, or a shell would go on waiting for npx.
  process.kill(0, "SIGTSTP");
  watch();
  for (const loan of loans) loan.take();
}

/** The terminal has gone. Node would abort if it tried to reset it on exit. */
function hangUp(): void {
  // Giving back may fail on the terminal too, and so come here again.
  for (const loan of loans) {
    loans.delete(loan);
    loan.giveBack();
  }
  unwatch();
  process.kill(
    process.pid,
    process.platform === "win32" ? "SIGTERM" : "SIGHUP",
  );
}

function giveAllBack(): void {
  for (const loan of [...loans].reverse()) loan.giveBack();
}

function watch(): void {
  stopWatchingExit = onExit(giveAllBack);
  process.on("SIGTSTP", suspend);
  if (process.stdin.isTTY) process.stdin.prependListener("error", hangUp);
}

function unwatch(): void {
  stopWatchingExit?.();
  process.off("SIGTSTP", suspend);
  process.stdin.off("error", hangUp);
}

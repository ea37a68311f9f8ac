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

function giveAllBack(): void {
  for (const loan of [...loans].reverse()) loan.giveBack();
}

function watch(): void {
  stopWatchingExit = onExit(giveAllBack);
  process.on("SIGTSTP", suspend);
}

function unwatch(): void {
  stopWatchingExit?.();
  process.off("SIGTSTP", suspend);
}

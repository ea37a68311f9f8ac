/** Settles when the process is asked to stop. */
export function stopSignal(): Promise<undefined> {
  return new Promise((resolve) => {
    process.on("SIGTERM", () => resolve(undefined));
    process.on("SIGINT", () => resolve(undefined));
  });
}

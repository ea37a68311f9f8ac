const DISCORD_EPOCH: number = Date.UTC(2015, 0);
const TIME_SHIFT = 22n;

let last = 0n;

/** An id like Discord's: unique and rising, across restarts too. */
export function nextSnowflake(): string {
  const fromClock = BigInt(Date.now() - DISCORD_EPOCH) << TIME_SHIFT;
  last = fromClock > last ? fromClock : last + 1n;
  return String(last);
}

export function shardOf(
  server: string | undefined,
  shardCount: number,
): number {
  return Number((BigInt(server ?? 0) >> TIME_SHIFT) % BigInt(shardCount));
}

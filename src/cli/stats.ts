import { printable } from "../base/strings.js";
import { readConfig } from "../config.js";
import { readEnvironment } from "../env.js";
import { collectUsage, type UsageStats } from "../ops/usage.js";
import { openExistingStore } from "../store/open.js";
import { print } from "../terminal/console.js";

const KILOBYTE = 1000;

export async function stats(json: boolean): Promise<void> {
  const store = await openExistingStore(readConfig(readEnvironment()).store);
  try {
    const usage = await collectUsage({ store, reportDamage });
    if (json) print(JSON.stringify(usage));
    else print(...describe(usage, store.description));
  } finally {
    await store.close();
  }
}

function describe(usage: UsageStats, where: string): string[] {
  const { servers, members, games, storeBytes } = usage;
  const kilobytes = Math.ceil(storeBytes / KILOBYTE);
  const kinds = Object.entries(games).map(([kind, n]) => `${n} ${kind}`);
  return [
    `Servers:  ${servers.total}, of which ${servers.withBot} with the bot`,
    `Members:  ${members.today} played today, ${members.thisWeek} this week`,
    `Games:    ${kinds.join(", ")}`,
    `Size:     ${kilobytes.toLocaleString("en")} kB in ${where}`,
  ].map(printable);
}

function reportDamage(scope: string, name: string): void {
  console.error(printable(`Left out the damaged record ${name} in ${scope}.`));
}

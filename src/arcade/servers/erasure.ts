import {
  apply,
  type Change,
  type Listing,
  type Scope,
} from "../../store/store.js";
import { readRecord, transact } from "../../store/transaction.js";
import { type Arcade, personalScope, type Visitor } from "../arcade.js";
import { DAY_MS } from "../calendar.js";
import { keysOfMember, MEMBER_SERVERS, PROFILE_PREFIX } from "../records.js";
import { unrankEverywhere } from "../results/moderation.js";
import { departures, noteLeft, notePresent, unregister } from "./registry.js";

const GRACE_DAYS: number = 30;

/** What this process knows of where the bot is. */
export interface Presence {
  servers(): Iterable<Scope>;
  /** True only when Discord has said so: never in an outage. */
  hasLeft(server: Scope): boolean;
}

/** The index goes last, so that an erasure cut short can be run again. */
export async function forgetMember(
  arcade: Arcade,
  { userId, scope }: Visitor,
): Promise<void> {
  const home = personalScope(userId);
  const servers = (await readRecord(arcade, home, MEMBER_SERVERS)) ?? [];
  const deletions = keysOfMember(userId).map(({ name }) => deletion(name));
  for (const each of new Set([scope, ...servers, home])) {
    await apply(arcade.store, each, deletions);
    await unrankEverywhere(arcade, each, userId);
  }
  await apply(arcade.store, home, [deletion(MEMBER_SERVERS.name)]);
  await arcade.store.scrub?.();
}

/** Notes who has come and gone, and erases those gone for long enough. */
export async function reviewServers(
  arcade: Arcade,
  presence: Presence,
): Promise<Scope[]> {
  const known = await departures(arcade);
  for (const server of presence.servers()) {
    if (known.get(server) !== null) await notePresent(arcade, server);
  }
  const erased: Scope[] = [];
  for (const [server, leftAt] of known) {
    if (!presence.hasLeft(server)) continue;
    if (leftAt === null) {
      await noteLeft(arcade, server, arcade.now());
    } else if (arcade.now() - leftAt >= GRACE_DAYS * DAY_MS) {
      await eraseServer(arcade, server);
      erased.push(server);
    }
  }
  return erased;
}

async function eraseServer(arcade: Arcade, server: Scope): Promise<void> {
  for await (const listings of arcade.store.list(server)) {
    for (const { kind, name } of listings) {
      if (kind === "record" && name.startsWith(PROFILE_PREFIX)) {
        await unlist(arcade, name.slice(PROFILE_PREFIX.length), server);
      }
    }
    await apply(arcade.store, server, listings.map(removal));
  }
  await unregister(arcade, server);
  await arcade.store.scrub?.();
}

function unlist(arcade: Arcade, userId: string, server: Scope): Promise<void> {
  return transact(arcade, personalScope(userId), async (transaction) => {
    const servers = (await transaction.read(MEMBER_SERVERS)) ?? [];
    const others = servers.filter((each) => each !== server);
    if (others.length > 0) transaction.write(MEMBER_SERVERS, others);
    else transaction.remove(MEMBER_SERVERS);
  });
}

function deletion(key: string): Change {
  return { op: "delete", key };
}

function removal({ kind, name }: Listing): Change {
  return kind === "record" ? deletion(name) : { op: "drop", table: name };
}

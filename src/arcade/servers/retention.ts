import {
  apply,
  type Change,
  type Listing,
  type Scope,
} from "../../store/store.js";
import { transact } from "../../store/transaction.js";
import { type Arcade, personalScope } from "../arcade.js";
import { DAY_MS } from "../calendar.js";
import { MEMBER_SERVERS, PROFILE_PREFIX } from "../records.js";
import { departures, noteLeft, notePresent, unregister } from "./registry.js";

const GRACE_DAYS: number = 30;

/** What this process knows of where the bot is. */
export interface Presence {
  servers(): Iterable<Scope>;
  /** True only when Discord has said so: never in an outage. */
  hasLeft(server: Scope): boolean;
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

function removal({ kind, name }: Listing): Change {
  return kind === "record"
    ? { op: "delete", key: name }
    : { op: "drop", table: name };
}

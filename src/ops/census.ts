import { type Day, dayOf, mondayOf } from "../arcade/calendar.js";
import { findMode, SLOTS } from "../arcade/modes.js";
import { careerKey, seatedKey, sessionKey } from "../arcade/records.js";
import { departures } from "../arcade/servers/registry.js";
import type { Listing } from "../store/store.js";
import { readRecord, type Storage } from "../store/transaction.js";

export interface Census {
  readonly servers: { readonly total: number; readonly withBot: number };
  /** Those who played, each counted once. Days are UTC, and weeks ISO. */
  readonly members: { readonly today: number; readonly thisWeek: number };
  /** Finished games, by slot. */
  readonly games: Readonly<Record<string, number>>;
  readonly storeBytes: number;
}

/** Works it all out from the records, so that no press pays for counting. */
export async function takeCensus(storage: Storage): Promise<Census> {
  const tally = new Tally(storage);
  for await (const listings of storage.store.list()) {
    await Promise.all(listings.map((listing) => tally.add(listing)));
  }
  const servers = [...(await departures(storage)).values()];
  const today = dayOf(Date.now());
  return {
    servers: {
      total: servers.length,
      // A row of 1.0 says "present" with a time of 0.
      withBot: servers.filter((absence) => !absence?.since).length,
    },
    members: {
      today: tally.playedSince(today),
      thisWeek: tally.playedSince(mondayOf(today)),
    },
    games: Object.fromEntries(tally.games),
    storeBytes: await storage.store.size(),
  };
}

class Tally {
  readonly games: Map<string, number> = new Map(SLOTS.map((it) => [it, 0]));
  readonly #storage: Storage;
  readonly #lastPlayed: Map<string, Day> = new Map();
  /** Redis may list a key twice. */
  readonly #counted: Set<string> = new Set();

  constructor(storage: Storage) {
    this.#storage = storage;
  }

  async add({ scope, kind, name, ttl }: Listing): Promise<void> {
    if (kind !== "record") return;
    const [, userId = "", named = ""] = name.split(":");
    const slot = findMode(named)?.slot;
    const activity = slot ? sessionKey(userId, slot) : seatedKey(userId);
    if (name === activity.name && activity.ttl && ttl !== undefined) {
      // Each move, or each new room, renews the expiry, which so tells when.
      const day = dayOf(Date.now() + ttl - activity.ttl);
      const known = this.#lastPlayed.get(userId) ?? day;
      this.#lastPlayed.set(userId, Math.max(known, day));
    }
    if (!slot) return;
    const career = careerKey(userId, slot);
    if (name === career.name && !this.#counted.has(scope + name)) {
      this.#counted.add(scope + name);
      const games = (await readRecord(this.#storage, scope, career))?.games;
      this.games.set(slot, (this.games.get(slot) ?? 0) + (games ?? 0));
    }
  }

  playedSince(day: Day): number {
    return [...this.#lastPlayed.values()].filter((it) => it >= day).length;
  }
}

import { apply, type Scope } from "../../store/store.js";
import { type Transaction, transact } from "../../store/transaction.js";
import { reviewChampion } from "../announcements/champion.js";
import type { Arcade } from "../arcade.js";
import { dayIn, PERIODS } from "../calendar.js";
import { SOLO_SLOTS } from "../modes.js";
import { isLive } from "../play/session.js";
import { CALENDAR, RESETS, roomKey, sessionKey } from "../records.js";
import { seatOf, withPlayer } from "../rooms/room.js";
import { sharedKeys } from "../servers/shares.js";
import { type LeaderboardId, tableOf } from "./scores.js";

/** Unranks their live games first, so that none can bank a score again. */
export async function removeScores(
  arcade: Arcade,
  scope: Scope,
  userId: string,
): Promise<void> {
  await transact(arcade, scope, async (transaction) => {
    for (const slot of SOLO_SLOTS) {
      const key = sessionKey(userId, slot);
      const session = await transaction.read(key);
      if (session?.ranking === "ranked" && isLive(session)) {
        transaction.write(key, { ...session, ranking: "wiped" });
      }
    }
    await wipeSeats(transaction, userId);
  });
  await reviewChampion(arcade, scope);
  await unrankEverywhere(arcade, scope, userId);
}

/** A game that they have left may still be going on, so look in every room. */
async function wipeSeats(
  transaction: Transaction,
  userId: string,
): Promise<void> {
  for (const key of await sharedKeys(transaction, userId, roomKey)) {
    const room = await transaction.read(key);
    const seat = room?.play && !room.endedAt ? seatOf(room, userId) : undefined;
    if (room && seat !== undefined)
      transaction.write(key, withPlayer(room, seat, { wiped: true }));
  }
}

export async function unrankEverywhere(
  { store }: Arcade,
  scope: Scope,
  member: string,
): Promise<void> {
  const tables = await store.tables(scope);
  await apply(
    store,
    scope,
    tables.map((table) => ({ op: "unrank", table, member })),
  );
}

export async function resetTables(
  arcade: Arcade,
  scope: Scope,
  leaderboard: LeaderboardId,
): Promise<void> {
  await reviewChampion(arcade, scope);
  await transact(arcade, scope, (transaction) =>
    dropLeaderboard(arcade, scope, leaderboard, transaction),
  );
}

/** Empties a leaderboard, and unranks its games under way. */
export async function dropLeaderboard(
  arcade: Arcade,
  scope: Scope,
  leaderboard: LeaderboardId,
  transaction: Transaction,
  /** How the names of the tables to drop begin. */
  prefix = `${leaderboard}:`,
): Promise<void> {
  await unrankGamesUnderWay(leaderboard, transaction);
  const today = dayIn(await transaction.read(CALENDAR), arcade.now());
  const listed = await arcade.store.tables(scope);
  // A first score may open these between the listing and the commit.
  const current = PERIODS.map((it) => tableOf(leaderboard, it, today));
  for (const table of new Set([...listed, ...current])) {
    if (table.startsWith(prefix)) transaction.change({ op: "drop", table });
  }
}

export async function unrankGamesUnderWay(
  leaderboard: LeaderboardId,
  transaction: Transaction,
): Promise<void> {
  const resets = (await transaction.read(RESETS)) ?? {};
  transaction.write(RESETS, {
    ...resets,
    [leaderboard]: (resets[leaderboard] ?? 0) + 1,
  });
}

// A member who is about to be erased resigns first, so that rivals' wins stand.
import type { Seat } from "../../engine/shared-game.js";
import type { Key } from "../../store/transaction.js";
import type { Arcade, Visitor } from "../arcade.js";
import { roomKey } from "../records.js";
import { sharedKeys } from "../servers/shares.js";
import type { Room } from "../shapes.js";
import { formerRatingOf } from "./ratings.js";
import { contendersIn, leaderboardOf } from "./results.js";
import {
  gameIn,
  isUnderWay,
  leaving,
  type Started,
  seatOf,
  withPlayer,
} from "./room.js";
import { settle } from "./turns.js";
import { saveRoom, type Visit, visiting } from "./visit.js";

/** Returns the ids of the rooms whose games were under way. */
export async function withdraw(
  arcade: Arcade,
  visitor: Visitor,
): Promise<string[]> {
  const keys = await visiting(arcade, visitor, ({ transaction }) =>
    sharedKeys(transaction, visitor.userId, roomKey),
  );
  const ids: string[] = [];
  // Each has its own commit, since the end of each writes the same career.
  for (const key of keys) {
    const room = await visiting(arcade, visitor, (it) => withdrawFrom(it, key));
    if (room) ids.push(room.id);
  }
  return ids;
}

async function withdrawFrom(
  visit: Visit,
  key: Key<Room>,
): Promise<Room | undefined> {
  const room = await visit.transaction.read(key);
  if (!room || !isUnderWay(room, visit.now)) return undefined;
  const seat = seatOf(room, visit.visitor.userId);
  if (seat === undefined) return undefined;
  const resigned = room.players[seat]?.left
    ? room
    : withPlayer(room, seat, leaving(room, "resigned"));
  const settled = await settle(visit, resigned);
  const ratesLater = isUnderWay(settled, visit.now) && !gameIn(room).allied;
  return saveRoom(
    visit,
    ratesLater ? await withFormerRating(visit, settled, seat) : settled,
  );
}

async function withFormerRating(
  visit: Visit,
  room: Started,
  seat: Seat,
): Promise<Room> {
  const contenders = await contendersIn(visit, room);
  const own = contenders.find((it) => it.seat === seat);
  if (!own || own.unranked || room.players[seat]?.former) return room;
  const leaderboard = leaderboardOf(room);
  const former = await formerRatingOf(visit, own, contenders, leaderboard);
  return withPlayer(room, seat, { former });
}

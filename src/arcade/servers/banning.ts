import { type Transaction, transact } from "../../store/transaction.js";
import type { Arcade, Visitor } from "../arcade.js";
import { SOLO_SLOTS } from "../modes.js";
import { isLive } from "../play/session.js";
import { roomKey, sessionKey } from "../records.js";
import {
  hasStarted,
  isOpen,
  leaving,
  seatOf,
  withPlayer,
} from "../rooms/room.js";
import { settle } from "../rooms/turns.js";
import { saveRoom, type Visit, visiting } from "../rooms/visit.js";
import type { Room } from "../shapes.js";
import { setBanned, UNDER_BAN } from "./bans.js";
import { sharedKeys } from "./shares.js";

/**
 * Marks their games under way in the same commit, so that no press has to
 * read the bans. Returns false if they were banned already.
 */
export function ban(arcade: Arcade, member: Visitor): Promise<boolean> {
  return visiting(arcade, member, async (visit) => {
    const [isNew] = await Promise.all([
      setBanned(visit.transaction, member.userId, true),
      unrankSessions(visit.transaction, member.userId),
      leaveRooms(visit),
    ]);
    return isNew;
  });
}

/** Games that the ban unranked stay so. Returns false if there was none. */
export function unban(
  arcade: Arcade,
  { scope, userId }: Visitor,
): Promise<boolean> {
  return transact(arcade, scope, (transaction) =>
    setBanned(transaction, userId, false),
  );
}

async function unrankSessions(
  transaction: Transaction,
  userId: string,
): Promise<void> {
  const marking = SOLO_SLOTS.map(async (slot) => {
    const key = sessionKey(userId, slot);
    const session = await transaction.read(key);
    if (session && isLive(session))
      transaction.write(key, { ...session, ...UNDER_BAN });
  });
  await Promise.all(marking);
}

/** A game that they have left may still rate them, so look in every room. */
async function leaveRooms(visit: Visit): Promise<void> {
  const { transaction, visitor, now } = visit;
  const keys = await sharedKeys(transaction, visitor.userId, roomKey);
  const removing = keys.map(async (key) => {
    const room = await transaction.read(key);
    if (!room || !isOpen(room, now)) return;
    const seat = seatOf(room, visitor.userId);
    if (seat === undefined) return;
    const changed = withoutSeat(room, seat);
    // Only the room that they were playing in can be left with nobody to await.
    const wasPlaying = !room.players[seat]?.left;
    saveRoom(visit, wasPlaying ? await settle(visit, changed) : changed);
  });
  await Promise.all(removing);
}

function withoutSeat(room: Room, seat: number): Room {
  if (!hasStarted(room)) {
    return seat === 0
      ? { ...room, closed: "host" }
      : { ...room, players: room.players.toSpliced(seat, 1) };
  }
  const earlier = room.players[seat]?.left;
  return withPlayer(
    room,
    seat,
    earlier ? { left: { ...earlier, why: "banned" } } : leaving(room, "banned"),
  );
}

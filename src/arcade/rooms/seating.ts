import { Refused } from "../../base/errors.js";
import { text } from "../../base/text.js";
import { startPlay } from "../../engine/play.js";
import { freshSeed } from "../../engine/random.js";
import type { Key } from "../../store/transaction.js";
import { profileKey, RESETS, roomKey, seatedKey } from "../records.js";
import { checkNotBanned } from "../servers/bans.js";
import { admit } from "../servers/members.js";
import { noteShares, sharedKeys } from "../servers/shares.js";
import type { Player, Room } from "../shapes.js";
import { leaderboardOf } from "./results.js";
import { gameIn, HOUSE, isOpen, membersOf, seatOf } from "./room.js";
import { linkTo, roomOf, type Visit } from "./visit.js";

/** How many of a member's latest rooms are kept once they are over. */
export const ROOMS_KEPT = 20;

/** For a member who is about to join a lobby, or to accept a rematch. */
export async function checkFree(visit: Visit): Promise<void> {
  const { visitor } = visit;
  await checkNotBanned(visit.transaction, visitor.userId);
  const room = await roomOf(visit, visitor.userId);
  if (!room) return;
  throw new Refused(text("room.busy", { link: linkTo(room, visitor) }));
}

/** Gives the visitor the next seat. Refuse nothing after this. */
export async function takeSeat(visit: Visit, room: Room): Promise<Room> {
  const { transaction, visitor } = visit;
  const { userId, name } = visitor;
  const [profile] = await Promise.all([
    transaction.read(profileKey(userId)),
    listRoom(visit, room),
  ]);
  if (!profile) await admit(visit);
  transaction.write(seatedKey(userId), room.id);
  const player: Player = { member: { userId, name }, misses: 0 };
  return { ...room, players: [...room.players, player] };
}

/** Lists the room for erasure to find, in place of the visitor's oldest. */
async function listRoom(visit: Visit, { id }: Room): Promise<void> {
  const { transaction, visitor, now } = visit;
  const key = roomKey(id);
  const listed = await sharedKeys(transaction, visitor.userId, roomKey);
  const oldest = listed
    .filter(({ name }) => name !== key.name)
    .slice(0, 1 - ROOMS_KEPT);
  const gone = await Promise.all(oldest.map((it) => discard(visit, it)));
  const dropped = oldest.filter((_, at) => gone[at]);
  await noteShares(transaction, visitor.userId, [key], now, dropped);
}

/** Returns false for a game that goes on without them, and may rate them. */
async function discard(
  { transaction, visitor, now }: Visit,
  key: Key<Room>,
): Promise<boolean> {
  const room = await transaction.read(key);
  if (room && seatOf(room, visitor.userId) === undefined) return true;
  if (room && isOpen(room, now)) return false;
  transaction.remove(key);
  return true;
}

/** A new game for the room's members, with the house in any seat left over. */
export async function begin({ transaction }: Visit, room: Room): Promise<Room> {
  const game = gameIn(room);
  const members = membersOf(room);
  const seats = Math.min(...game.seatCounts.filter((n) => n >= members.length));
  const resets = await transaction.read(RESETS);
  const { id, slot, language, revision, copy, channel, messageId } = room;
  return {
    ...{ id, slot, language, revision, copy, channel, messageId },
    round: room.round + 1,
    lapsesAt: room.lapsesAt,
    resets: resets?.[leaderboardOf(room)] ?? 0,
    players: Array.from({ length: seats }, (_, seat) => ({
      ...HOUSE,
      member: members[seat],
    })),
    play: startPlay(game, { seats }, freshSeed()),
  };
}

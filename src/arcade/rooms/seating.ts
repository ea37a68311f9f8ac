import { Refused } from "../../base/errors.js";
import { text } from "../../base/text.js";
import { startPlay } from "../../engine/play.js";
import { freshSeed } from "../../engine/random.js";
import { profileKey, RESETS, roomKey, seatedKey } from "../records.js";
import { checkNotBanned } from "../servers/bans.js";
import { admit } from "../servers/members.js";
import { noteShares } from "../servers/shares.js";
import type { Player, Room } from "../shapes.js";
import { leaderboardOf } from "./results.js";
import { gameIn, HOUSE, membersOf } from "./room.js";
import { linkTo, roomOf, type Visit } from "./visit.js";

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
  const { transaction, visitor, now } = visit;
  const { userId, name } = visitor;
  const [profile] = await Promise.all([
    transaction.read(profileKey(userId)),
    noteShares(transaction, userId, [roomKey(room.id)], now),
  ]);
  if (!profile) await admit(visit);
  transaction.write(seatedKey(userId), room.id);
  const player: Player = { member: { userId, name }, misses: 0 };
  return { ...room, players: [...room.players, player] };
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

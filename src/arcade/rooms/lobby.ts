// The deeds that gather members for a game: the first, or a rematch.
import { Refused } from "../../base/errors.js";
import { text } from "../../base/text.js";
import {
  declineInvitation,
  type Invitation,
  isInvited,
} from "../invitations.js";
import { seatedKey } from "../records.js";
import { checkMayBeInvited } from "../servers/bans.js";
import { checkChannel, settingsIn } from "../servers/settings.js";
import type { Room } from "../shapes.js";
import { OFFER_MS } from "./opening.js";
import {
  gameIn,
  hasStarted,
  hostOf,
  membersOf,
  seatOf,
  withPlayer,
} from "./room.js";
import { begin, checkFree, takeSeat } from "./seating.js";
import { type RoomRef, roomOf, type Visit } from "./visit.js";

export async function join(visit: Visit, room: Room): Promise<Room> {
  if (hasStarted(room)) return tooLate(visit, room);
  const seat = seatOf(room, visit.visitor.userId);
  if (seat === 0) throw new Refused(text("lobby.already-in"));
  // The edit that showed them joining may have been lost.
  if (seat) return room;
  if (room.guest && !(await isGuest(visit, room)))
    throw new Refused(text("lobby.not-invited", { command: room.slot }));
  await checkFree(visit);
  const joined = await takeSeat(visit, room);
  const full = joined.players.length === Math.max(...gameIn(room).seatCounts);
  return full || room.guest ? begin(visit, joined) : joined;
}

export async function leave(visit: Visit, room: Room): Promise<Room> {
  if (hasStarted(room)) return tooLate(visit, room);
  const seat = seatOf(room, visit.visitor.userId);
  if (seat === 0) return { ...room, closed: "host" };
  if (seat) return { ...room, players: room.players.toSpliced(seat, 1) };
  if (!(await isGuest(visit, room))) throw new Refused(text("lobby.not-in"));
  const { transaction, now } = visit;
  await declineInvitation(transaction, invitationTo(visit, room), now);
  return { ...room, closed: "declined" };
}

export async function start(visit: Visit, room: Room): Promise<Room> {
  if (hasStarted(room)) return tooLate(visit, room);
  const { userId, name } = hostOf(room);
  if (userId === visit.visitor.userId) return begin(visit, room);
  throw new Refused(text("lobby.not-host", { name }));
}

export async function acceptRematch(
  visit: Visit,
  room: Room,
  ref: RoomRef,
): Promise<Room> {
  const { transaction, visitor, now } = visit;
  const seat = seatOf(room, visitor.userId);
  if (seat === undefined)
    throw new Refused(text("room.bystander", { command: room.slot }));
  if (room.endedAt === undefined || room.round !== ref.round) return room;
  checkChannel(await settingsIn(transaction), visitor);
  await checkFree(visit);
  const accepted = withPlayer(standingOffer(room, now), seat, { again: true });
  if (accepted.players.some(({ member, again }) => member && !again))
    return accepted;
  for (const { userId, name } of membersOf(room)) {
    await checkMayBeInvited(transaction, { userId, name });
    if (await roomOf(visit, userId))
      throw new Refused(text("invite.busy", { name }));
    transaction.write(seatedKey(userId), room.id);
  }
  return begin(visit, accepted);
}

/** An offer that has lapsed is made anew, and all must accept again. */
function standingOffer(room: Room, now: number): Room {
  if (now < (room.offerEndsAt ?? 0)) return room;
  const players = room.players.map((it) => ({ ...it, again: undefined }));
  return { ...room, players, offerEndsAt: now + OFFER_MS };
}

/** A lobby's button, once its game has begun. A player is shown the game. */
function tooLate({ visitor }: Visit, room: Room): Room {
  if (seatOf(room, visitor.userId) !== undefined) return room;
  throw new Refused(text("lobby.started", { command: room.slot }));
}

async function isGuest(visit: Visit, room: Room): Promise<boolean> {
  if (!room.guest) return false;
  return isInvited(visit.transaction, invitationTo(visit, room), room.guest);
}

function invitationTo({ visitor }: Visit, room: Room): Invitation {
  return { host: hostOf(room).userId, guest: visitor.userId };
}

// The actions that gather members for a game or a rematch.
import { Refused } from "../../base/errors.js";
import { text } from "../../base/text.js";
import type { Context } from "../context.js";
import { checkMayBeInvited } from "../members/bans.js";
import { currentRoomKey } from "../records.js";
import type { Room } from "../room-shapes.js";
import { checkChannel, settingsIn } from "../servers/settings.js";
import {
  declineInvitation,
  type Invitation,
  isInvited,
} from "./invitations.js";
import { LOBBY_TIMEOUT_MS } from "./opening.js";
import {
  gameIn,
  hasStarted,
  hostOf,
  membersOf,
  seatOf,
  withoutSeat,
  withPlayer,
} from "./room.js";
import { beginGame, checkMayJoin, takeSeat } from "./seating.js";
import { currentRoomOf, type RoomRef } from "./storage.js";

export async function joinLobby(context: Context, room: Room): Promise<Room> {
  if (hasStarted(room)) return tooLate(context, room);
  const seat = seatOf(room, context.caller.userId);
  if (seat === 0) throw new Refused(text("lobby.already-in"));
  // The edit that showed them joining may have been lost.
  if (seat) return room;
  if (room.guest && !(await isGuest(context, room)))
    throw new Refused(text("lobby.not-invited", { command: room.slot }));
  await checkMayJoin(context);
  const joined = await takeSeat(context, room);
  const full = joined.players.length === Math.max(...gameIn(room).seatCounts);
  return full || room.guest ? beginGame(context, joined) : joined;
}

export async function leaveLobby(context: Context, room: Room): Promise<Room> {
  if (hasStarted(room)) return tooLate(context, room);
  const seat = seatOf(room, context.caller.userId);
  if (seat !== undefined) return withoutSeat(room, seat);
  if (!(await isGuest(context, room))) throw new Refused(text("lobby.not-in"));
  const { transaction, now } = context;
  await declineInvitation(transaction, invitationTo(context, room), now);
  return { ...room, closed: "declined" };
}

export async function startFromLobby(
  context: Context,
  room: Room,
): Promise<Room> {
  if (hasStarted(room)) return tooLate(context, room);
  const { userId, name } = hostOf(room);
  if (userId === context.caller.userId) return beginGame(context, room);
  throw new Refused(text("lobby.not-host", { name }));
}

export async function acceptRematch(
  context: Context,
  room: Room,
  ref: RoomRef,
): Promise<Room> {
  const { transaction, caller, now } = context;
  const seat = seatOf(room, caller.userId);
  if (seat === undefined)
    throw new Refused(text("room.bystander", { command: room.slot }));
  if (room.endedAt === undefined || room.round !== ref.round) return room;
  checkChannel(await settingsIn(transaction), caller);
  await checkMayJoin(context);
  const accepted = withPlayer(standingOffer(room, now), seat, { again: true });
  if (accepted.players.some(({ member, again }) => member && !again))
    return accepted;
  for (const { userId, name } of membersOf(room)) {
    await checkMayBeInvited(transaction, { userId, name });
    if (await currentRoomOf(context, userId))
      throw new Refused(text("invite.busy", { name }));
    transaction.write(currentRoomKey(userId), room.id);
  }
  return beginGame(context, accepted);
}

/** An offer that has lapsed is made anew, and all must accept again. */
function standingOffer(room: Room, now: number): Room {
  if (now < (room.offerEndsAt ?? 0)) return room;
  const players = room.players.map((it) => ({ ...it, again: undefined }));
  return { ...room, players, offerEndsAt: now + LOBBY_TIMEOUT_MS };
}

/**
 * Answers a lobby's button after its game has begun. A player sees the game.
 */
function tooLate({ caller }: Context, room: Room): Room {
  if (seatOf(room, caller.userId) !== undefined) return room;
  throw new Refused(text("lobby.started", { command: room.slot }));
}

async function isGuest(context: Context, room: Room): Promise<boolean> {
  if (!room.guest) return false;
  return isInvited(
    context.transaction,
    invitationTo(context, room),
    room.guest,
  );
}

function invitationTo({ caller }: Context, room: Room): Invitation {
  return { host: hostOf(room).userId, guest: caller.userId };
}

// Opens a room, posts it again, and records which message shows it.

import { Refused } from "../../base/errors.js";
import { text } from "../../base/text.js";
import type { Seat } from "../../engine/shared-game.js";
import { readRecord } from "../../store/transaction.js";
import type { Arcade, Caller } from "../arcade.js";
import { MINUTE_MS } from "../calendar.js";
import { watchForChange } from "../change-watcher.js";
import { type Context, withContext } from "../context.js";
import { checkMayBeInvited, checkNotBanned } from "../members/bans.js";
import { roomKey } from "../records.js";
import type { Room } from "../room-shapes.js";
import { checkChannel, settingsIn } from "../servers/settings.js";
import { type SentInvitation, sendInvitation } from "./invitations.js";
import { seatOf, withPlayer } from "./room.js";
import { takeSeat } from "./seating.js";
import {
  currentRoomOf,
  isInChannelOf,
  roomMovedRefusal,
  saveRoom,
} from "./storage.js";

export interface RoomRequest extends Pick<Room, "slot" | "language"> {
  /** Unique to the request. A repeated delivery finds its own room by it. */
  readonly id: string;
  readonly guest: Caller | undefined;
  /** Throws to refuse a new lobby. A member's present room is still found. */
  checkMayPost?(): void;
}

export interface OpenedRoom {
  /** If its id is not the request's, the member was in it already. */
  readonly room: Room;
  readonly pings: boolean;
}

export interface RepostedRoom {
  /** Its `copy` is not the request's if that came from another channel. */
  readonly room: Room;
  /** The id of the message that it was on until now, if that is known. */
  readonly olderMessageId?: string;
}

/** For a lobby, and for the offer of a rematch. */
export const LOBBY_TIMEOUT_MS: number = 10 * MINUTE_MS;

export function openRoom(
  arcade: Arcade,
  caller: Caller,
  { id, slot, language, guest, checkMayPost }: RoomRequest,
): Promise<OpenedRoom> {
  return withContext(arcade, caller, async (context) => {
    const [settings, own, seated] = await Promise.all([
      settingsIn(context.transaction),
      context.transaction.read(roomKey(id)),
      currentRoomOf(context, caller.userId),
    ]);
    const current = own ?? seated;
    if (current) return { room: current, pings: false };
    checkChannel(settings, caller);
    checkMayPost?.();
    await checkNotBanned(context.transaction, caller.userId);
    const sent = guest && (await invite(context, guest));
    const lobby = await takeSeat(context, {
      ...{ id, slot, language, ...postedBy(caller, id) },
      revision: 0,
      round: 0,
      lapsesAt: context.now + LOBBY_TIMEOUT_MS,
      guest: sent?.guestHash,
      players: [],
    });
    return { room: saveRoom(context, lobby), pings: sent?.pings ?? false };
  });
}

/** Makes the answer to the request `copy` the room's live message. */
export function repostRoom(
  arcade: Arcade,
  caller: Caller,
  id: string,
  copy: string,
): Promise<RepostedRoom> {
  const hasChanged = watchForChange<string>();
  return withContext(arcade, caller, async (context) => {
    const [settings, room] = await Promise.all([
      settingsIn(context.transaction),
      currentRoomOf(context, caller.userId),
    ]);
    if (room?.id !== id) throw new Refused(text("room.not-in-it"));
    // Anywhere else, the other players might not be able to see it.
    if (room.copy === copy || !isInChannelOf(room, caller)) return { room };
    checkChannel(settings, caller);
    if (hasChanged(room.copy)) throw roomMovedRefusal(room, caller);
    const seat = seatOf(room, caller.userId) as Seat;
    const waiting = withPlayer(room, seat, { repostedAt: context.now });
    return {
      room: saveRoom(context, { ...waiting, ...postedBy(caller, copy) }),
      olderMessageId: room.messageId,
    };
  });
}

export function saveMessageId(
  arcade: Arcade,
  caller: Caller,
  { id, copy }: Room,
  messageId: string,
): Promise<void> {
  return withContext(arcade, caller, async ({ transaction }) => {
    const room = await transaction.read(roomKey(id));
    if (room?.copy !== copy) return;
    transaction.write(roomKey(id), { ...room, messageId });
  });
}

export function readRoom(
  arcade: Arcade,
  { scope }: Caller,
  id: string,
): Promise<Room | undefined> {
  return readRecord(arcade, scope, roomKey(id));
}

async function invite(
  context: Context,
  guest: Caller,
): Promise<SentInvitation> {
  await checkMayBeInvited(context.transaction, guest);
  if (await currentRoomOf(context, guest.userId))
    throw new Refused(text("invite.busy", { name: guest.name }));
  const invitation = { host: context.caller.userId, guest: guest.userId };
  return sendInvitation(context.transaction, invitation, context.now);
}

function postedBy(
  { channels }: Caller,
  copy: string,
): Pick<Room, "copy" | "channel" | "messageId"> {
  return { copy, channel: channels[0] ?? "", messageId: undefined };
}

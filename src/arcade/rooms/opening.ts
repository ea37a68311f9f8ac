// A room's message: its first posting, a later copy, and where each went.

import { Refused } from "../../base/errors.js";
import { text } from "../../base/text.js";
import type { Seat } from "../../engine/shared-game.js";
import { readRecord } from "../../store/transaction.js";
import type { Arcade, Visitor } from "../arcade.js";
import { MINUTE_MS } from "../calendar.js";
import { type Sent, sendInvitation } from "../invitations.js";
import { watchForChange } from "../overtaking.js";
import { roomKey } from "../records.js";
import { checkMayBeInvited, checkNotBanned } from "../servers/bans.js";
import { checkChannel, settingsIn } from "../servers/settings.js";
import type { Room } from "../shapes.js";
import { seatOf, withPlayer } from "./room.js";
import { takeSeat } from "./seating.js";
import {
  isInChannelOf,
  roomMoved,
  roomOf,
  saveRoom,
  type Visit,
  visiting,
} from "./visit.js";

export interface RoomRequest extends Pick<Room, "slot" | "language"> {
  /** Unique to the request. A repeated delivery finds its own room by it. */
  readonly id: string;
  readonly guest: Visitor | undefined;
  /** Throws to refuse a new lobby. A member's present room is still found. */
  checkMayPost?(): void;
}

export interface Opened {
  /** If its id is not the request's, the member was in it already. */
  readonly room: Room;
  readonly pings: boolean;
}

export interface Reposted {
  /** Its `copy` is not the request's if that came from another channel. */
  readonly room: Room;
  /** The id of the message that it was on until now, if that is known. */
  readonly olderMessageId?: string;
}

/** For a lobby, and for the offer of a rematch. */
export const OFFER_MS: number = 10 * MINUTE_MS;

export function openRoom(
  arcade: Arcade,
  visitor: Visitor,
  { id, slot, language, guest, checkMayPost }: RoomRequest,
): Promise<Opened> {
  return visiting(arcade, visitor, async (visit) => {
    const [settings, own, seated] = await Promise.all([
      settingsIn(visit.transaction),
      visit.transaction.read(roomKey(id)),
      roomOf(visit, visitor.userId),
    ]);
    const current = own ?? seated;
    if (current) return { room: current, pings: false };
    checkChannel(settings, visitor);
    checkMayPost?.();
    await checkNotBanned(visit.transaction, visitor.userId);
    const sent = guest && (await invite(visit, guest));
    const lobby = await takeSeat(visit, {
      ...{ id, slot, language, ...postedBy(visitor, id) },
      revision: 0,
      round: 0,
      lapsesAt: visit.now + OFFER_MS,
      guest: sent?.mark,
      players: [],
    });
    return { room: saveRoom(visit, lobby), pings: sent?.pings ?? false };
  });
}

/** Makes the answer to the request `copy` the room's live message. */
export function repostRoom(
  arcade: Arcade,
  visitor: Visitor,
  id: string,
  copy: string,
): Promise<Reposted> {
  const hasChanged = watchForChange<string>();
  return visiting(arcade, visitor, async (visit) => {
    const [settings, room] = await Promise.all([
      settingsIn(visit.transaction),
      roomOf(visit, visitor.userId),
    ]);
    if (room?.id !== id) throw new Refused(text("room.not-in-it"));
    // Anywhere else, the other players might not be able to see it.
    if (room.copy === copy || !isInChannelOf(room, visitor)) return { room };
    checkChannel(settings, visitor);
    if (hasChanged(room.copy)) throw roomMoved(room, visitor);
    const seat = seatOf(room, visitor.userId) as Seat;
    const waiting = withPlayer(room, seat, { repostedAt: visit.now });
    return {
      room: saveRoom(visit, { ...waiting, ...postedBy(visitor, copy) }),
      olderMessageId: room.messageId,
    };
  });
}

export function noteMessage(
  arcade: Arcade,
  visitor: Visitor,
  { id, copy }: Room,
  messageId: string,
): Promise<void> {
  return visiting(arcade, visitor, async ({ transaction }) => {
    const room = await transaction.read(roomKey(id));
    if (room?.copy !== copy) return;
    transaction.write(roomKey(id), { ...room, messageId });
  });
}

export function readRoom(
  arcade: Arcade,
  { scope }: Visitor,
  id: string,
): Promise<Room | undefined> {
  return readRecord(arcade, scope, roomKey(id));
}

async function invite(visit: Visit, guest: Visitor): Promise<Sent> {
  await checkMayBeInvited(visit.transaction, guest);
  if (await roomOf(visit, guest.userId))
    throw new Refused(text("invite.busy", { name: guest.name }));
  const invitation = { host: visit.visitor.userId, guest: guest.userId };
  return sendInvitation(visit.transaction, invitation, visit.now);
}

function postedBy(
  { channels }: Visitor,
  copy: string,
): Pick<Room, "copy" | "channel" | "messageId"> {
  return { copy, channel: channels[0] ?? "", messageId: undefined };
}

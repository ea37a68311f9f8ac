// A room's message: its first posting, a later copy, and where each went.

import { Refused } from "../../base/errors.js";
import { text } from "../../base/text.js";
import { readRecord } from "../../store/transaction.js";
import type { Arcade, Visitor } from "../arcade.js";
import { MINUTE_MS } from "../calendar.js";
import { type Sent, sendInvitation } from "../invitations.js";
import { watchForChange } from "../overtaking.js";
import { roomKey } from "../records.js";
import { checkMayBeInvited, checkNotBanned } from "../servers/bans.js";
import { checkChannel, settingsIn } from "../servers/settings.js";
import type { Room } from "../shapes.js";
import { takeSeat } from "./seating.js";
import { roomMoved, roomOf, saveRoom, type Visit, visiting } from "./visit.js";

export interface RoomRequest extends Pick<Room, "slot" | "language"> {
  /** Unique to the request. A repeated delivery finds its own room by it. */
  readonly id: string;
  readonly guest: Visitor | undefined;
}

export interface Opened {
  /** If its id is not the request's, the member was in it already. */
  readonly room: Room;
  readonly pings: boolean;
}

/** For a lobby, and for the offer of a rematch. */
export const OFFER_MS: number = 10 * MINUTE_MS;

export function openRoom(
  arcade: Arcade,
  visitor: Visitor,
  { id, slot, language, guest }: RoomRequest,
): Promise<Opened> {
  return visiting(arcade, visitor, async (visit) => {
    const [settings, own, seated] = await Promise.all([
      settingsIn(visit.transaction),
      visit.transaction.read(roomKey(id)),
      roomOf(visit, visitor.userId),
    ]);
    checkChannel(settings, visitor);
    const current = own ?? seated;
    if (current) return { room: current, pings: false };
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

/** Makes the answer to the request `copy` the room's one live message. */
export function repostRoom(
  arcade: Arcade,
  visitor: Visitor,
  id: string,
  copy: string,
): Promise<Room> {
  const hasChanged = watchForChange<string>();
  return visiting(arcade, visitor, async (visit) => {
    const [settings, room] = await Promise.all([
      settingsIn(visit.transaction),
      roomOf(visit, visitor.userId),
    ]);
    if (room?.id !== id) throw new Refused(text("room.not-in-it"));
    checkChannel(settings, visitor);
    if (room.copy === copy) return room;
    if (hasChanged(room.copy)) throw roomMoved(room, visitor);
    // The others need time to find it before they can be skipped.
    const firstPickAt = room.firstPickAt && visit.now;
    return saveRoom(visit, {
      ...room,
      ...postedBy(visitor, copy),
      firstPickAt,
    });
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

/** The room, if it has moved on and is still on the same message. */
export async function newerRoom(
  arcade: Arcade,
  { scope }: Visitor,
  { id, copy, revision }: Room,
): Promise<Room | undefined> {
  const room = await readRecord(arcade, scope, roomKey(id));
  return room?.copy === copy && room.revision > revision ? room : undefined;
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

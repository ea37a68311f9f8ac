import { Refused } from "../../base/errors.js";
import { markup, type Text, text } from "../../base/text.js";
import { NewerFormatError } from "../../store/record.js";
import { type Transaction, transact } from "../../store/transaction.js";
import { type Arcade, isInServer, type Visitor } from "../arcade.js";
import { DAY_MS } from "../calendar.js";
import { roomKey, seatedKey } from "../records.js";
import type { Room } from "../shapes.js";
import { gameIn, hasStarted, isOpen, isPresent } from "./room.js";

/** A member among rooms, for the length of one transaction. */
export interface Visit {
  readonly arcade: Arcade;
  readonly visitor: Visitor;
  readonly transaction: Transaction;
  readonly now: number;
}

/** What a button remembers of the message that it was drawn on. */
export interface RoomRef extends Pick<Room, "id" | "copy" | "round"> {
  readonly turn: number;
}

export function visiting<Result>(
  arcade: Arcade,
  visitor: Visitor,
  body: (visit: Visit) => Promise<Result>,
): Promise<Result> {
  return transact(arcade, visitor.scope, (transaction) =>
    body({ arcade, visitor, transaction, now: arcade.now() }),
  );
}

export async function loadRoom(visit: Visit, id: string): Promise<Room> {
  const { transaction, now } = visit;
  const room = await transaction.read(roomKey(id));
  if (transaction.wasDamaged(roomKey(id)))
    throw new Refused(text("room.damaged"));
  if (!room) throw new Refused(text("room.gone"));
  if (room.play && room.play.rulesVersion > gameIn(room).rulesVersion)
    throw new NewerFormatError();
  const values = { command: room.slot };
  if (room.closed) throw new Refused(text("lobby.is-closed", values));
  if (now < room.lapsesAt) return room;
  if (!hasStarted(room)) throw new Refused(text("lobby.lapsed", values));
  const over = room.endedAt !== undefined;
  throw new Refused(over ? text("room.gone") : text("room.lapsed", values));
}

export function roomMoved(room: Room, visitor: Visitor): Refused {
  return new Refused(text("room.moved", { link: linkTo(room, visitor) }));
}

/** A game's day begins anew with each change. A lobby's minutes do not. */
export function saveRoom({ transaction, now }: Visit, changed: Room): Room {
  const room: Room = {
    ...changed,
    revision: changed.revision + 1,
    lapsesAt: hasStarted(changed) ? now + DAY_MS : changed.lapsesAt,
  };
  transaction.write(roomKey(room.id), room);
  return room;
}

/** The lobby or the game that a member is in now. */
export async function roomOf(
  { transaction, now }: Pick<Visit, "transaction" | "now">,
  userId: string,
): Promise<Room | undefined> {
  const id = await transaction.read(seatedKey(userId));
  const room = id ? await transaction.read(roomKey(id)) : undefined;
  const seated = room?.players.some(
    (player) => isPresent(player) && player.member?.userId === userId,
  );
  return room && seated && isOpen(room, now) ? room : undefined;
}

export function isInChannelOf(room: Room, { channels }: Visitor): boolean {
  return room.channel === channels[0];
}

/** To its channel, for as long as its message's id is not known. */
export function linkTo({ channel, messageId }: Room, visitor: Visitor): Text {
  const place = isInServer(visitor) ? visitor.scope : "@me";
  const path = [place, channel, messageId].filter(Boolean).join("/");
  return markup(`https://discord.com/channels/${path}`);
}

import { Refused } from "../../base/errors.js";
import { text } from "../../base/text.js";
import type { Seat } from "../../engine/shared-game.js";
import type { Arcade, Visitor } from "../arcade.js";
import type { Room, SavedReplay } from "../shapes.js";
import { savedReplayOf } from "./results.js";
import { hasStarted, type Started } from "./room.js";
import { seatIn, settle } from "./turns.js";
import {
  loadRoom,
  type RoomRef,
  saveRoom,
  type Visit,
  visiting,
} from "./visit.js";

/** Returns the very same room if the button was for an earlier state of it. */
export type Deed = (
  visit: Visit,
  room: Room,
  ref: RoomRef,
) => Room | Promise<Room>;

export interface Pressed {
  readonly room: Room;
  /** The press was too late to do anything. */
  readonly stale: boolean;
}

export function press(
  arcade: Arcade,
  visitor: Visitor,
  ref: RoomRef,
  deed: Deed,
): Promise<Pressed> {
  return visiting(arcade, visitor, async (visit) => {
    const room = await loadRoom(visit, ref.id);
    // An erasure since the last press may have left nobody to wait for.
    const due = await settle(visit, room);
    if (due !== room) return { room: saveRoom(visit, due), stale: true };
    const changed = await deed(visit, room, ref);
    if (changed === room) return { room, stale: true };
    return {
      room: saveRoom(visit, await settle(visit, changed)),
      stale: false,
    };
  });
}

export function lookAround(
  arcade: Arcade,
  visitor: Visitor,
  ref: RoomRef,
): Promise<{ room: Started; seat: Seat }> {
  return visiting(arcade, visitor, async (visit) => {
    const room = await loadRoom(visit, ref.id);
    const seat = seatIn(visit, room);
    if (hasStarted(room) && room.endedAt === undefined) return { room, seat };
    throw new Refused(text("play.over"));
  });
}

/** Anyone may ask. Until the end, its seed would give away every teleport. */
export function replayIn(
  arcade: Arcade,
  visitor: Visitor,
  ref: RoomRef,
): Promise<SavedReplay> {
  return visiting(arcade, visitor, async (visit) => {
    const room = await loadRoom(visit, ref.id);
    if (hasStarted(room) && room.endedAt !== undefined)
      return savedReplayOf(room, room.endedAt);
    throw new Refused(text("room.replay-later", { command: room.slot }));
  });
}

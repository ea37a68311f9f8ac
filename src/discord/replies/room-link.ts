// The private answer to a member who is in a room already, and its way out.

import type { Room } from "../../arcade/room-shapes.js";
import { leaveLobby } from "../../arcade/rooms/lobby.js";
import { pressInRoom, type RoomAction } from "../../arcade/rooms/pressing.js";
import { hasStarted, isRoomOpen } from "../../arcade/rooms/room.js";
import { isInChannelOf, roomLink } from "../../arcade/rooms/storage.js";
import { resignAtOnce } from "../../arcade/rooms/turns.js";
import { text } from "../../base/text.js";
import { makeButtonId, unknownButton } from "../button-id.js";
import { askFirst } from "../confirming.js";
import type { Request } from "../request.js";
import { LEAVE, parseRoomPress, REPOST, roomPrefix } from "../room-id.js";
import { type Button, privateNote, type Screen } from "../screen.js";
import { redrawRoom } from "./room-message.js";

const ACTIONS: ReadonlyMap<string, RoomAction> = new Map<string, RoomAction>([
  ["leave", leaveLobby],
  ["resign", resignAtOnce],
]);

export function roomLinkScreen({ caller }: Request, room: Room): Screen {
  const link = roomLink(room, caller);
  if (isInChannelOf(room, caller)) {
    const id = makeButtonId(REPOST, room.id);
    return {
      ...privateNote(text("room.yours", { link })),
      buttons: [[{ id, emoji: "📌", label: text("room.repost") }]],
    };
  }
  const prefix = roomPrefix(room, LEAVE);
  const button: Button = hasStarted(room)
    ? { id: `${prefix}flag`, emoji: "🏳️", label: text("room.button.resign") }
    : { id: `${prefix}leave`, emoji: "🚪", label: text("room.button.leave") };
  return {
    ...privateNote(text("room.elsewhere", { link })),
    buttons: [[button]],
  };
}

export async function leaveFromElsewhere(
  request: Request,
  parts: readonly string[],
): Promise<Screen> {
  const { arcade, caller } = request;
  const { ref, action } = parseRoomPress(parts);
  if (action === "flag") return askToResign(parts);
  const roomAction = ACTIONS.get(action);
  if (!roomAction) throw unknownButton();
  const { room, stale } = await pressInRoom(arcade, caller, ref, roomAction);
  // The lobby has become a game, or the game a rematch, since it was drawn.
  if (stale && isRoomOpen(room, arcade.now()))
    return { ...roomLinkScreen(request, room), delivery: "update" };
  return {
    delivery: "update",
    text: text("room.not-in-it"),
    afterwards: () => redrawRoom(request, room.id),
  };
}

function askToResign(parts: readonly string[]): Screen {
  const yes = makeButtonId(LEAVE, ...parts.with(-1, "resign"));
  const label = text("room.button.resign");
  const question = askFirst(text("room.confirm-resign"), yes, label);
  return { ...question, delivery: "update" };
}

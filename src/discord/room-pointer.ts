// The private answer to a member who is in a room already, and its way out.
import { leave } from "../arcade/rooms/lobby.js";
import { type Deed, press } from "../arcade/rooms/pressing.js";
import { hasStarted, isOpen } from "../arcade/rooms/room.js";
import { resignAtOnce } from "../arcade/rooms/turns.js";
import { isInChannelOf, linkTo } from "../arcade/rooms/visit.js";
import type { Room } from "../arcade/shapes.js";
import { text } from "../base/text.js";
import { garbled, makeButtonId } from "./button-id.js";
import { askFirst } from "./confirming.js";
import type { Request } from "./request.js";
import { LEAVE, parseRoomPress, REPOST, roomPrefix } from "./room-id.js";
import { redraw } from "./room-message.js";
import { type Button, note, type Screen } from "./screen.js";

const DEEDS: ReadonlyMap<string, Deed> = new Map<string, Deed>([
  ["leave", leave],
  ["resign", resignAtOnce],
]);

export function pointer({ visitor }: Request, room: Room): Screen {
  const link = linkTo(room, visitor);
  if (isInChannelOf(room, visitor)) {
    const id = makeButtonId(REPOST, room.id);
    return {
      ...note(text("room.yours", { link })),
      buttons: [[{ id, emoji: "📌", label: text("room.repost") }]],
    };
  }
  const prefix = roomPrefix(room, LEAVE);
  const button: Button = hasStarted(room)
    ? { id: `${prefix}flag`, emoji: "🏳️", label: text("room.button.resign") }
    : { id: `${prefix}leave`, emoji: "🚪", label: text("room.button.leave") };
  return { ...note(text("room.elsewhere", { link })), buttons: [[button]] };
}

export async function leaveFromElsewhere(
  request: Request,
  parts: readonly string[],
): Promise<Screen> {
  const { arcade, visitor } = request;
  const { ref, action } = parseRoomPress(parts);
  if (action === "flag") return askToResign(parts);
  const deed = DEEDS.get(action);
  if (!deed) throw garbled();
  const { room, stale } = await press(arcade, visitor, ref, deed);
  // The lobby has become a game, or the game a rematch, since it was drawn.
  if (stale && isOpen(room, arcade.now()))
    return { ...pointer(request, room), delivery: "update" };
  return {
    delivery: "update",
    text: text("room.not-in-it"),
    afterwards: () => redraw(request, room.id),
  };
}

function askToResign(parts: readonly string[]): Screen {
  const yes = makeButtonId(LEAVE, ...parts.with(-1, "resign"));
  const label = text("room.button.resign");
  const question = askFirst(text("room.confirm-resign"), yes, label);
  return { ...question, delivery: "update" };
}

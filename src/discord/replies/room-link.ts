// The private answer to a member who is in a room already, and its way out.

import { withContext } from "../../arcade/context.js";
import { readStyle } from "../../arcade/members/styles.js";
import type { Room } from "../../arcade/room-shapes.js";
import { joinLobby, leaveLobby } from "../../arcade/rooms/lobby.js";
import { pressInRoom, type RoomAction } from "../../arcade/rooms/pressing.js";
import { hasStarted, hostOf, isRoomOpen } from "../../arcade/rooms/room.js";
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
  ["join", joinLobby],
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

export async function pressFromElsewhere(
  request: Request,
  parts: readonly string[],
): Promise<Screen> {
  const { arcade, caller } = request;
  const { ref, action } = parseRoomPress(parts);
  if (action === "flag") return askToResign(parts);
  const roomAction = ACTIONS.get(action);
  if (!roomAction) throw unknownButton();
  const { room, stale } = await pressInRoom(arcade, caller, ref, roomAction);
  const afterwards = (): Promise<void> => redrawRoom(request, room.id);
  if (action === "join") {
    const accepted = text("invite.accepted", { link: roomLink(room, caller) });
    return {
      delivery: "update",
      text: accepted,
      afterwards,
      followUp: await wordsNote(request),
    };
  }
  if (room.closed === "declined")
    return {
      delivery: "update",
      text: text("invite.declined", { command: room.slot }),
      afterwards,
    };
  // The lobby has become a game, or the game a rematch, since it was drawn.
  if (stale && isRoomOpen(room, arcade.now()))
    return { ...roomLinkScreen(request, room), delivery: "update" };
  return {
    delivery: "update",
    text: text("room.not-in-it"),
    afterwards,
  };
}

function askToResign(parts: readonly string[]): Screen {
  const yes = makeButtonId(LEAVE, ...parts.with(-1, "resign"));
  const label = text("room.button.resign");
  const question = askFirst(text("room.confirm-resign"), yes, label);
  return { ...question, delivery: "update" };
}

/** For an invited member who answers with the command, and not the button. */
export function invitationScreen({ caller }: Request, room: Room): Screen {
  const prefix = roomPrefix(room, LEAVE);
  const values = { name: hostOf(room).name, link: roomLink(room, caller) };
  return {
    ...privateNote(text("invite.waiting", values)),
    buttons: [
      [
        {
          id: `${prefix}join`,
          emoji: "✋",
          label: text("room.button.accept"),
          tone: "primary",
        },
        {
          id: `${prefix}leave`,
          emoji: "🚪",
          label: text("room.button.decline"),
        },
      ],
    ],
  };
}

/** Tells a member whose view is words how to follow a shared board. */
export async function wordsNote(request: Request): Promise<Screen | undefined> {
  const style = await withContext(request.arcade, request.caller, readStyle);
  if (style !== "words") return undefined;
  await request.loadLanguages();
  return privateNote(text("room.in-words"));
}

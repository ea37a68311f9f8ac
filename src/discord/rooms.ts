// `/duel` and `/coop`, and every button on their messages.
import { acceptRematch, join, leave, start } from "../arcade/rooms/lobby.js";
import {
  newerRoom,
  noteMessage,
  openRoom,
  repostRoom,
} from "../arcade/rooms/opening.js";
import {
  type Deed,
  lookAround,
  press,
  replayIn,
} from "../arcade/rooms/pressing.js";
import { askToResign, pick, resign, skip } from "../arcade/rooms/turns.js";
import { linkTo } from "../arcade/rooms/visit.js";
import type { Room } from "../arcade/shapes.js";
import { text } from "../base/text.js";
import type { SharedGame } from "../engine/shared-game.js";
import { makeButtonId } from "./button-id.js";
import {
  type ButtonHandlers,
  type Command,
  commandData,
  memberOption,
} from "./command.js";
import type { Request } from "./request.js";
import { parseRoomPress, REPOST, ROOM } from "./room-id.js";
import { note, type Reply, type Screen } from "./screen.js";
import { replayReply } from "./screens/replay.js";
import { type Occasion, roomScreen, surroundings } from "./screens/room.js";
import type { RoomTool } from "./screens/room-buttons.js";

const DEEDS: ReadonlyMap<string, Deed> = new Map<RoomTool, Deed>([
  ["join", join],
  ["leave", leave],
  ["start", start],
  ["skip", skip],
  ["flag", askToResign],
  ["resign", resign],
  ["rematch", acceptRematch],
]);

const BUTTONS: ButtonHandlers = { [ROOM]: pressRoom, [REPOST]: repost };

export function roomCommand(game: SharedGame): Command {
  const options = [memberOption(text("option.room.member"))];
  return {
    data: commandData(game.id, text(`${game.id}.goal`), options),
    execute: (request) => postLobby(request, game),
    buttons: BUTTONS,
  };
}

async function postLobby(request: Request, game: SharedGame): Promise<Screen> {
  const { id, arcade, visitor } = request;
  const language = request.languages.of("public");
  const guest = request.guest("member");
  const wanted = { id, slot: game.id, language, guest };
  const { room, pings } = await openRoom(arcade, visitor, wanted);
  if (room.id !== id) return pointer(request, room);
  const screen = posted(request, room, { guest: guest?.userId });
  return { ...screen, ping: pings ? guest?.userId : undefined };
}

async function repost(
  request: Request,
  [id = ""]: readonly string[],
): Promise<Screen> {
  const { arcade, visitor } = request;
  return posted(request, await repostRoom(arcade, visitor, id, request.id));
}

async function pressRoom(
  request: Request,
  parts: readonly string[],
): Promise<Reply> {
  const { arcade, visitor } = request;
  const { ref, action } = parseRoomPress(parts);
  if (action === ("replay" satisfies RoomTool))
    return replayReply(request, await replayIn(arcade, visitor, ref));
  if (action === ("look" satisfies RoomTool)) {
    const { room, seat } = await lookAround(arcade, visitor, ref);
    return note(surroundings(room, seat));
  }
  const tool = DEEDS.get(action);
  const deed: Deed = tool ?? ((visit, room) => pick(visit, room, ref, action));
  const { room, stale } = await press(arcade, visitor, ref, deed);
  return shown(request, room, stale && !tool ? { late: visitor.name } : {});
}

function shown(request: Request, room: Room, occasion?: Occasion): Screen {
  const { arcade, visitor } = request;
  return {
    ...roomScreen(room, arcade.now(), occasion),
    delivery: "update",
    async newer() {
      const newer = await newerRoom(arcade, visitor, room);
      return newer && shown(request, newer);
    },
  };
}

function posted(request: Request, room: Room, occasion?: Occasion): Screen {
  const { arcade, visitor } = request;
  return {
    ...shown(request, room, occasion),
    delivery: "public",
    onPosted: (messageId) => noteMessage(arcade, visitor, room, messageId),
  };
}

/** For a member who is in a room already. */
function pointer({ visitor }: Request, room: Room): Screen {
  const id = makeButtonId(REPOST, room.id);
  return {
    ...note(text("room.yours", { link: linkTo(room, visitor) })),
    buttons: [[{ id, emoji: "📌", label: text("room.repost") }]],
  };
}

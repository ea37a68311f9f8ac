// `/duel` and `/coop`, and every button on their messages.
import { acceptRematch, join, leave, start } from "../arcade/rooms/lobby.js";
import {
  noteMessage,
  openRoom,
  readRoom,
  repostRoom,
} from "../arcade/rooms/opening.js";
import {
  type Deed,
  lookAround,
  press,
  replayIn,
} from "../arcade/rooms/pressing.js";
import { askToResign, pick, resign, skip } from "../arcade/rooms/turns.js";
import type { RoomRef } from "../arcade/rooms/visit.js";
import type { Room } from "../arcade/shapes.js";
import { Refused } from "../base/errors.js";
import { type Text, text } from "../base/text.js";
import type { SharedGame } from "../engine/shared-game.js";
import {
  type ButtonHandlers,
  type Command,
  commandData,
  memberOption,
} from "./command.js";
import type { Request } from "./request.js";
import { LEAVE, parseRoomPress, REPOST, ROOM } from "./room-id.js";
import { edit, hasMovedFrom, redraw, shown } from "./room-message.js";
import { leaveFromElsewhere, pointer } from "./room-pointer.js";
import { note, type Reply, type Screen } from "./screen.js";
import { replayReply } from "./screens/replay.js";
import { movedScreen, type Occasion, surroundings } from "./screens/room.js";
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

const BUTTONS: ButtonHandlers = {
  [ROOM]: pressRoom,
  [REPOST]: repost,
  [LEAVE]: leaveFromElsewhere,
};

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
  const checkMayPost = (): void => request.checkMayPost();
  const wanted = { id, slot: game.id, language, guest, checkMayPost };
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
  request.checkMayPost();
  const reposted = await repostRoom(arcade, visitor, id, request.id);
  const { room, olderMessageId } = reposted;
  if (room.copy !== request.id) return pointer(request, room);
  return {
    ...posted(request, room),
    async afterwards() {
      const latest = await readRoom(arcade, visitor, id);
      if (!olderMessageId || !latest?.messageId) return;
      await edit(request, latest, olderMessageId, movedScreen(latest, visitor));
    },
  };
}

async function pressRoom(
  request: Request,
  parts: readonly string[],
): Promise<Reply> {
  const { arcade, visitor } = request;
  const { ref, action } = parseRoomPress(parts);
  try {
    if (action === ("replay" satisfies RoomTool))
      return replayReply(request, await replayIn(arcade, visitor, ref));
    if (action !== ("look" satisfies RoomTool))
      return await act(request, ref, action);
    const { room, seat } = await lookAround(arcade, visitor, ref);
    return await tell(request, ref, room, surroundings(room, seat));
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    const room = await readRoom(arcade, visitor, ref.id);
    return tell(request, ref, room, error.text);
  }
}

/** A press on an older copy counts as one on the live message does. */
async function act(
  request: Request,
  ref: RoomRef,
  action: string,
): Promise<Screen> {
  const { arcade, visitor } = request;
  const tool = DEEDS.get(action);
  const deed: Deed = tool ?? ((visit, room) => pick(visit, room, ref, action));
  const { room, stale } = await press(arcade, visitor, ref, deed);
  const late = stale && !tool ? visitor.name : undefined;
  if (!hasMovedFrom(ref.copy, room))
    return shown(request, room, ref.copy, { late });
  const screen = late
    ? await tell(request, ref, room, text("room.late", { name: late }))
    : movedScreen(room, visitor);
  return { ...screen, afterwards: () => redraw(request, room.id) };
}

/** A private note. An older copy that was pressed becomes a pointer as well. */
async function tell(
  request: Request,
  { copy }: RoomRef,
  room: Room | undefined,
  words: Text,
): Promise<Screen> {
  if (!room || !hasMovedFrom(copy, room)) return note(words);
  await request.learnLanguages();
  return { ...movedScreen(room, request.visitor), followUp: note(words) };
}

function posted(request: Request, room: Room, occasion?: Occasion): Screen {
  const { arcade, visitor } = request;
  return {
    ...shown(request, room, request.id, occasion),
    delivery: "public",
    onPosted: (messageId) => noteMessage(arcade, visitor, room, messageId),
  };
}

// Keeps a room's messages true: the one that was pressed, and the others.
import { DiscordAPIError, Routes } from "discord.js";
import { isGroup } from "../../arcade/caller.js";
import type { Room } from "../../arcade/room-shapes.js";
import { readRoom } from "../../arcade/rooms/opening.js";
import { ENGLISH } from "../../text/catalogue.js";
import { isTransient } from "../link/rest.js";
import { makeMessage } from "../message.js";
import type { Request } from "../request.js";
import type { Screen } from "../screen.js";
import {
  movedScreen,
  type RoomScreenOptions,
  roomScreen,
} from "../screens/room.js";

/** A member's request, in the server that the room is in. */
type RoomRequestContext = Pick<Request, "arcade" | "account" | "caller">;

/**
 * Whether a newer message is known to have replaced the one that `copy` posted.
 */
export function hasMovedFrom(copy: string, room: Room): boolean {
  return room.copy !== copy && room.messageId !== undefined;
}

/** What the message that the request `copy` posted should show. */
export function liveRoomScreen(
  request: RoomRequestContext,
  room: Room,
  copy: string,
  options?: RoomScreenOptions,
): Screen {
  const { arcade, caller } = request;
  if (hasMovedFrom(copy, room)) return movedScreen(room, caller);
  return {
    ...roomScreen({ ...room, copy }, arcade.now(), options),
    delivery: "update",
    async newer() {
      const latest = await readRoom(arcade, caller, room.id);
      if (!latest) return undefined;
      const isNewer =
        latest.revision > room.revision || hasMovedFrom(copy, latest);
      return isNewer ? liveRoomScreen(request, latest, copy) : undefined;
    },
  };
}

/** Shows a change that was made away from the room's live message. */
export async function redrawRoom(
  request: RoomRequestContext,
  id: string,
): Promise<void> {
  const room = await readRoom(request.arcade, request.caller, id);
  if (!room?.messageId) return;
  await editRoomMessage(
    request,
    room,
    room.messageId,
    liveRoomScreen(request, room, room.copy),
  );
}

/**
 * Edits a message of the room under the bot's own name. The bot may not be in
 * the server, or may not see the channel. Then the next press redraws it.
 */
export async function editRoomMessage(
  { account, caller }: RoomRequestContext,
  { channel }: Room,
  messageId: string,
  first: Screen,
): Promise<void> {
  if (isGroup(caller.scope) || caller.foreignServer) return;
  const route = Routes.channelMessage(channel, messageId);
  try {
    let screen: Screen | undefined = first;
    while (screen) {
      const { data: body, files } = makeMessage(
        screen,
        ENGLISH,
        account.mentions,
      );
      await account.rest.patch(route, { body, files });
      screen = await screen.newer?.();
    }
  } catch (error) {
    if (!(error instanceof DiscordAPIError || isTransient(error))) throw error;
  }
}

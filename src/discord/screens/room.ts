import type { Caller } from "../../arcade/arcade.js";
import type { Room, RoomPlayer } from "../../arcade/room-shapes.js";
import {
  gameIn,
  hasStarted,
  hostOf,
  isPresent,
  type StartedRoom,
  turnOf,
} from "../../arcade/rooms/room.js";
import { roomLink } from "../../arcade/rooms/storage.js";
import { skipOpensAt } from "../../arcade/rooms/turns.js";
import {
  facts,
  inline,
  lines,
  spaced,
  type Text,
  text,
} from "../../base/text.js";
import { controlFor } from "../../engine/controls.js";
import { progressOf } from "../../engine/play.js";
import type { Seat } from "../../engine/shared-game.js";
import { parseLanguage } from "../../text/catalogue.js";
import { turnHeading } from "../../views/shared.js";
import { type Detail, inWords } from "../../views/words.js";
import { mention, small, timestamp } from "../markdown.js";
import type { Content, Screen } from "../screen.js";
import {
  endButtons,
  lobbyButtons,
  roomPadButtons,
  roomPadLegend,
} from "./room-buttons.js";
import { endText } from "./room-ending.js";
import { boardLines, playerName, roomTitle, seatTag } from "./room-parts.js";

/** What one drawing of a room has to say, beyond what the room holds. */
export interface RoomScreenOptions {
  /** The user id of the member who has just been invited. */
  readonly guest?: string;
  /** The name of a member whose pick came too late. */
  readonly late?: string;
}

/** Enough to pick by: a step and a robot's make a reach of two. */
const NEARBY: Detail = { threat: 8, goal: 0, obstacle: 8, reach: 2 };

export function roomScreen(
  room: Room,
  now: number,
  options: RoomScreenOptions = {},
): Content {
  return {
    ...contentOf(room, now, options),
    language: parseLanguage(room.language),
  };
}

/** What becomes of a room's message once the room has been posted again. */
export function movedScreen(room: Room, caller: Caller): Screen {
  const link = roomLink(room, caller);
  return {
    delivery: "update",
    text: facts(roomTitle(room), text("room.moved", { link })),
    language: parseLanguage(room.language),
  };
}

/** For one player alone, since it tells their pick. */
export function ownSeatText(room: StartedRoom, seat: Seat): Text {
  const game = gameIn(room);
  const picked = controlFor(game.controls, room.players[seat]?.pick);
  const values = { seat: seat + 1, turn: turnOf(room) };
  return lines(
    picked
      ? text("room.picked", { ...values, pick: inline(picked.label) })
      : text("room.not-picked", values),
    ...inWords(game.view(room.play, seat).board, game.legend, NEARBY),
  );
}

function contentOf(
  room: Room,
  now: number,
  options: RoomScreenOptions,
): Content {
  if (room.closed) {
    const values = { name: hostOf(room).name, command: room.slot };
    const why = text(`lobby.closed.${room.closed}`, values);
    return { text: facts(roomTitle(room), why) };
  }
  if (!hasStarted(room))
    return { text: lobbyText(room, options), buttons: lobbyButtons(room) };
  return room.endedAt === undefined
    ? { text: playText(room, options), buttons: roomPadButtons(room) }
    : { text: endText(room, now), buttons: endButtons(room) };
}

function lobbyText(room: Room, { guest }: RoomScreenOptions): Text {
  const { id } = gameIn(room);
  const host = hostOf(room).name;
  const call = guest
    ? text("lobby.invites", { host, guest: mention(guest) })
    : text(room.guest ? "lobby.invited" : "lobby.open", { host });
  return lines(
    facts(roomTitle(room), call),
    text(`${id}.brief`),
    ...room.players.map((it, seat) => spaced(seatTag(seat), playerName(it))),
    small(
      text(room.guest ? "lobby.how-invited" : "lobby.how", {
        host,
        when: timestamp(room.lapsesAt),
      }),
    ),
  );
}

function playText(room: StartedRoom, { late }: RoomScreenOptions): Text {
  const game = gameIn(room);
  const { scores } = progressOf(game, room.play);
  return lines(
    ...boardLines(room, turnHeading(game, turnOf(room))),
    ...room.players.map((it, seat) => seatLine(it, seat, scores[seat] ?? 0)),
    ...room.players.map(
      ({ member, resigning }) =>
        member && resigning && text("room.ask-resign", { name: member.name }),
    ),
    late !== undefined && small(text("room.late", { name: late })),
    small(skipLine(room) ?? roomPadLegend()),
  );
}

/** When the first of those who have picked may skip the rest. */
function skipLine(room: Room): Text | undefined {
  const times = room.players
    .filter(({ pick }) => pick)
    .map((player) => skipOpensAt(room, player));
  if (times.length === 0) return undefined;
  return text("room.skip-at", { when: timestamp(Math.min(...times)) });
}

function seatLine(player: RoomPlayer, seat: Seat, score: number): Text {
  const name = playerName(player);
  return facts(
    spaced(seatTag(seat), player.left ? text("room.stand-in", { name }) : name),
    score,
    isPresent(player) && !player.pick ? "⏳" : "✅",
    isPresent(player) &&
      player.misses > 0 &&
      text("room.misses", { count: player.misses }),
  );
}

// What a room's screens have in common.
import { modeOf } from "../../arcade/modes.js";
import type { Room, RoomPlayer } from "../../arcade/room-shapes.js";
import { gameIn, type StartedRoom } from "../../arcade/rooms/room.js";
import {
  facts,
  type Part,
  spaced,
  type Text,
  text,
  type Value,
} from "../../base/text.js";
import { progressOf } from "../../engine/play.js";
import type { Seat } from "../../engine/shared-game.js";
import { gaugesOf, lastTurn } from "../../views/shared.js";
import { bold, code, codeBlock } from "../markdown.js";

export function roomTitle(room: Room): Text {
  return spaced(gameIn(room).emoji, bold(modeOf(room.slot).name));
}

/** The heading, the board, and what the last turn did. */
export function boardLines(room: StartedRoom, turn: Part): Part[] {
  const game = gameIn(room);
  const progress = progressOf(game, room.play);
  return [
    facts(roomTitle(room), turn, ...gaugesOf(game, progress)),
    codeBlock(game.view(room.play).board.rows.join("\n")),
    lastTurn(progress, seatTag, (control) => control.emoji),
  ];
}

export function seatTag(seat: Seat): Text {
  return code(String(seat + 1));
}

export function playerName({ member, forgotten }: RoomPlayer): Value {
  return member?.name ?? text(forgotten ? "room.forgotten" : "shared.house");
}

// What can be told from a room alone.
import { progressOf } from "../../engine/play.js";
import type { Seat, SharedGame } from "../../engine/shared-game.js";
import type { SharedPlay } from "../../engine/shared-play.js";
import { modeOf } from "../modes.js";
import type { Departure, Member, Player, Room } from "../shapes.js";

/** A room whose game has begun. */
export interface Started extends Room {
  readonly play: SharedPlay;
}

export const HOUSE: Player = { misses: 0 };

export function gameIn({ slot }: Room): SharedGame {
  const game = modeOf(slot).shared;
  if (!game) throw new Error(`${slot} is not played in rooms`);
  return game;
}

export function hasStarted(room: Room): room is Started {
  return room.play !== undefined;
}

/** Whether it is a lobby or a game that members are still in. */
export function isOpen(room: Room, now: number): boolean {
  return !room.closed && room.endedAt === undefined && now < room.lapsesAt;
}

export function isUnderWay(room: Room, now: number): room is Started {
  return hasStarted(room) && isOpen(room, now);
}

/** The one being picked, from 1. A lobby is at 0. */
export function turnOf(room: Room): number {
  return room.play ? progressOf(gameIn(room), room.play).turns + 1 : 0;
}

/** Whether a member makes this seat's picks, and not the house. */
export function isPresent({ member, left }: Player): boolean {
  return member !== undefined && left === undefined;
}

export function membersOf({ players }: Room): Member[] {
  return players.flatMap(({ member }) => member ?? []);
}

export function hostOf(room: Room): Member {
  return membersOf(room)[0] as Member;
}

export function seatOf({ players }: Room, userId: string): Seat | undefined {
  const seat = players.findIndex(({ member }) => member?.userId === userId);
  return seat < 0 ? undefined : seat;
}

export function withPlayer<Kind extends Room>(
  room: Kind,
  seat: Seat,
  change: Partial<Player>,
): Kind {
  const player = { ...(room.players[seat] as Player), ...change };
  return { ...room, players: room.players.with(seat, player) };
}

/** The change that hands a seat to the house. */
export function leaving(room: Room, why: Departure["why"]): Partial<Player> {
  const left = { why, revision: room.revision };
  return { left, pick: undefined, resigning: undefined };
}

/** Whether the seat was given to a member, who may have left or been erased. */
export function hadMember({ member, forgotten }: Player): boolean {
  return member !== undefined || forgotten === true;
}

/** The one member who is left of several rivals. That ends their duel. */
export function lastRivalIn(room: Room): Player | undefined {
  const members = room.players.filter(hadMember);
  const staying = members.filter(({ left }) => !left);
  const isLast = members.length > 1 && staying.length === 1;
  return isLast && !gameIn(room).allied ? staying[0] : undefined;
}

/**
 * By seat, from 1. Whoever left is below all who stayed longer, and the last
 * rival is above the house, whatever it scored.
 */
export function placesIn(room: Started): number[] {
  const { scores } = progressOf(gameIn(room), room.play);
  const last = lastRivalIn(room);
  const standings = room.players.map((player, seat) => ({
    stayed: player.left?.revision ?? Infinity,
    score: player === last ? Infinity : (scores[seat] as number),
  }));
  return standings.map(({ stayed, score }) => {
    const ahead = standings.filter((other) =>
      other.stayed === stayed ? other.score > score : other.stayed > stayed,
    );
    return ahead.length + 1;
  });
}

/** What follows for the game is played out at the room's next press. */
export function withoutMember(room: Room, userId: string): Room | undefined {
  const seat = seatOf(room, userId);
  if (seat === undefined) return room;
  const revision = room.revision + 1;
  if (!hasStarted(room)) {
    const players = room.players.toSpliced(seat, 1);
    return seat === 0 ? undefined : { ...room, revision, players };
  }
  if (membersOf(room).length === 1) return undefined;
  const playing = room.endedAt === undefined;
  const { left, pickedOn, former } = {
    ...(playing && leaving(room, "resigned")),
    ...room.players[seat],
  };
  const erased: Player = { ...HOUSE, left, pickedOn, former, forgotten: true };
  return { ...room, revision, players: room.players.with(seat, erased) };
}

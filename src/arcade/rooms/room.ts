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

/** By seat, from 1. Whoever left is below all who stayed longer. */
export function placesIn(room: Started): number[] {
  const { scores } = progressOf(gameIn(room), room.play);
  const standings = room.players.map(({ left }, seat) => ({
    stayed: left?.revision ?? Infinity,
    score: scores[seat] as number,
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
  const left =
    room.players[seat]?.left ??
    (playing ? leaving(room, "resigned").left : undefined);
  const players = room.players.with(seat, { ...HOUSE, left, forgotten: true });
  return { ...room, revision, players };
}

import type { Seat } from "../../engine/shared-game.js";
import { type Key, readRecord } from "../../store/transaction.js";
import type { Arcade, Visitor } from "../arcade.js";
import { rivalryKey } from "../records.js";
import { noteShares } from "../servers/shares.js";
import type { Member, Rivalry, Unranked } from "../shapes.js";
import type { Visit } from "./visit.js";

/** A member at the end of a room's game. */
export interface Contender extends Member {
  readonly seat: Seat;
  readonly place: number;
  readonly unranked: Unranked | undefined;
}

export type Pair = readonly [Contender, Contender];

/** One member's side of a rivalry. */
export interface HeadToHead {
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
}

export function pairsOf(contenders: readonly Contender[]): Pair[] {
  return contenders.flatMap((first, at) =>
    contenders.slice(at + 1).map((second) => [first, second] as const),
  );
}

export async function recordRivalries(
  { transaction, now }: Visit,
  contenders: readonly Contender[],
): Promise<void> {
  const counting = pairsOf(contenders).map(async (pair) => {
    const key = keyFor(...pair);
    transaction.write(key, withDuel(await transaction.read(key), pair));
  });
  const noting = contenders.map((own) => {
    const rivals = contenders.filter((other) => other !== own);
    const keys = rivals.map((rival) => keyFor(own, rival));
    return noteShares(transaction, own.userId, keys, now);
  });
  await Promise.all([...counting, ...noting]);
}

export async function readHeadToHead(
  arcade: Arcade,
  own: Visitor,
  rival: Visitor,
): Promise<HeadToHead | undefined> {
  const rivalry = await readRecord(arcade, own.scope, keyFor(own, rival));
  if (!rivalry) return undefined;
  const { wins, draws } = rivalry;
  return {
    wins: wins[own.userId] ?? 0,
    losses: wins[rival.userId] ?? 0,
    draws,
  };
}

function keyFor(...members: readonly Member[]): Key<Rivalry> {
  return rivalryKey(...members.map(({ userId }) => userId).sort());
}

function withDuel(before: Rivalry | undefined, [one, other]: Pair): Rivalry {
  const winsOf = (own: Contender, rival: Contender): number =>
    (before?.wins[own.userId] ?? 0) + Number(own.place < rival.place);
  return {
    wins: {
      [one.userId]: winsOf(one, other),
      [other.userId]: winsOf(other, one),
    },
    draws: (before?.draws ?? 0) + Number(one.place === other.place),
  };
}

// Glicko-2, with each duel as a period, and each pair in it as a result.

import glicko2 from "glicko2-lite";
import { keyedHash } from "../../base/keyed-hash.js";
import { dayIn, dayOf } from "../calendar.js";
import { CALENDAR, limitKey } from "../records.js";
import { type LeaderboardId, readTable, tableOf } from "../results/scores.js";
import { secretOf } from "../servers/secret.js";
import type { FormerRating, Rating, Unranked } from "../shapes.js";
import { type Contender, type Pair, pairsOf } from "./rivalries.js";
import { hadMember, placesIn, type Started, withPlayer } from "./room.js";
import type { Visit } from "./visit.js";

const NEWCOMER: Rating = { value: 1500, deviation: 350, volatility: 0.06 };
const SETTLED_DEVIATION = 110;
const RATED_A_DAY = 3;

export function isProvisional({ deviation }: Rating): boolean {
  return deviation > SETTLED_DEVIATION;
}

/** A rival's rating, and 1 for a win, a half for a draw, or 0 for a loss. */
type Result = readonly [rival: Rating, result: number];

/** The room, with each member's change of rating, or why there is none. */
export async function rateDuel(
  visit: Visit,
  room: Started,
  contenders: readonly Contender[],
  leaderboard: LeaderboardId,
): Promise<Started> {
  const eligible = contenders.filter(({ unranked }) => !unranked);
  const [pairs, ratings] = await Promise.all([
    withinLimit(visit, pairsOf(eligible)),
    Promise.all(eligible.map((it) => ratingOf(visit, leaderboard, it))),
  ]);
  const current = (it: Contender): Rating =>
    ratings[eligible.indexOf(it)] as Rating;
  const unranked: Unranked[] = contenders.flatMap((it) => it.unranked ?? []);
  if (pairs.length < pairsOf(eligible).length) unranked.push("limit");
  const isAlone = room.players.filter(hadMember).length === 1;
  let rated: Started = { ...room, unranked: isAlone ? ["alone"] : unranked };
  for (const own of eligible) {
    const results = rivalsOf(own, pairs)
      .map((rival): Result => [current(rival), resultOf(own, rival.place)])
      .concat(resultsAgainstErased(room, own));
    if (results.length === 0) continue;
    const before = current(own);
    const after = rate(before, results);
    rated = withPlayer(rated, own.seat, { rated: { before, after } });
  }
  return rated;
}

/** For a member about to be erased from a duel that goes on without them. */
export async function formerRatingOf(
  visit: Visit,
  own: Contender,
  contenders: readonly Contender[],
  leaderboard: LeaderboardId,
): Promise<FormerRating> {
  const theirs = pairsOf(contenders).filter((pair) => pair.includes(own));
  const [pairs, rating] = await Promise.all([
    withinLimit(visit, theirs),
    ratingOf(visit, leaderboard, own),
  ]);
  return { rating, seats: rivalsOf(own, pairs).map(({ seat }) => seat) };
}

function rivalsOf(own: Contender, pairs: readonly Pair[]): Contender[] {
  const theirs = pairs.filter((pair) => pair.includes(own));
  return theirs.flat().filter((rival) => rival !== own);
}

function resultsAgainstErased(room: Started, own: Contender): Result[] {
  const places = placesIn(room);
  return room.players.flatMap(({ forgotten, former }, seat): Result[] =>
    forgotten && former?.seats.includes(own.seat)
      ? [[former.rating, resultOf(own, places[seat] as number)]]
      : [],
  );
}

function resultOf({ place }: Contender, rivalsPlace: number): number {
  return (Math.sign(rivalsPlace - place) + 1) / 2;
}

function rate(
  { value, deviation, volatility }: Rating,
  results: readonly Result[],
): Rating {
  const { rating, rd, vol } = glicko2(
    value,
    deviation,
    volatility,
    results.map(([rival, result]) => [rival.value, rival.deviation, result]),
  );
  return { value: rating, deviation: rd, volatility: vol };
}

/** From the table, so that a removed score takes the rating with it. */
async function ratingOf(
  { arcade, visitor, now }: Visit,
  leaderboard: LeaderboardId,
  { userId }: Contender,
): Promise<Rating> {
  const table = tableOf(leaderboard, "all", dayOf(now));
  const query = { table, offset: 0, limit: 0, member: userId };
  const { own } = await readTable(arcade, visitor.scope, query);
  return own?.rating ?? NEWCOMER;
}

/** Those that may still be rated today. This duel is counted for each. */
async function withinLimit(
  { transaction, now }: Visit,
  pairs: readonly Pair[],
): Promise<Pair[]> {
  if (pairs.length === 0) return [];
  const [secret, calendar] = await Promise.all([
    secretOf(transaction),
    transaction.read(CALENDAR),
  ]);
  const today = dayIn(calendar, now);
  const checking = pairs.map(async (pair) => {
    const ids = pair.map(({ userId }) => userId).sort();
    const key = limitKey(keyedHash(secret, ["rated", today, ...ids]));
    const times = (await transaction.read(key)) ?? [];
    if (times.length >= RATED_A_DAY) return [];
    transaction.write(key, [...times, now]);
    return [pair];
  });
  return (await Promise.all(checking)).flat();
}

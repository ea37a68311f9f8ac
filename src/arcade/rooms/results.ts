// The end of a room's game, as an outcome for each of its members.
import { progressOf, quitPlay, startPlay } from "../../engine/play.js";
import { makeReplay } from "../../engine/replay.js";
import type { Seat } from "../../engine/shared-game.js";
import type { Run } from "../badges/table.js";
import { type Day, dayIn, dayOf } from "../calendar.js";
import { modeOf, ROOM_VARIANT } from "../modes.js";
import { badgesKey, CALENDAR, careerKey, RESETS } from "../records.js";
import {
  type Finish,
  type Outcome,
  recordOutcome,
  type Score,
  type Tallies,
} from "../results/outcome.js";
import { type LeaderboardId, leaderboardId } from "../results/scores.js";
import type { Room, RowValue, SavedReplay, Unranked } from "../shapes.js";
import { rateDuel } from "./ratings.js";
import { type Contender, recordRivalries } from "./rivalries.js";
import {
  gameIn,
  hadMember,
  membersOf,
  placesIn,
  type Started,
  withPlayer,
} from "./room.js";
import type { Visit } from "./visit.js";

/** A wave outweighs any share of lives, which is counted in thousandths. */
const WAVE_WORTH = 10_000;
const ALL_LIVES_WORTH = 1000;

export function leaderboardOf({ slot }: Room): LeaderboardId {
  return leaderboardId(slot, ROOM_VARIANT);
}

export async function conclude(visit: Visit, last: Started): Promise<Room> {
  const { transaction, now } = visit;
  const game = gameIn(last);
  const [tallies, contenders, calendar] = await Promise.all([
    talliesIn(visit, last),
    contendersIn(visit, last),
    transaction.read(CALENDAR),
  ]);
  const ended = { ...last, play: quitPlay(game, last.play), endedAt: now };
  let room = game.allied
    ? judgeAllies(ended, contenders)
    : await rateDuel(visit, ended, contenders, leaderboardOf(last));
  const counted = contenders.filter((it) => countsFor(room, it));
  if (!game.allied) await recordRivalries(visit, counted);
  for (const contender of counted) {
    const { seat } = contender;
    const outcome = outcomeOf(room, contender, dayIn(calendar, now), now);
    const seen = tallies[seat];
    const { earned } = await recordOutcome(transaction, outcome, now, seen);
    room = withPlayer(room, seat, { earned });
  }
  return room;
}

/**
 * Whether the game joins a member's statistics. It is no duel if none of their
 * rivals ever picked, unless they chose to play the house.
 */
function countsFor(room: Room, { seat, unranked }: Contender): boolean {
  if (unranked === "banned" || unranked === "no-pick") return false;
  const others = room.players.filter((it, at) => at !== seat && hadMember(it));
  if (gameIn(room).allied || others.length === 0) return true;
  return others.some(({ pickedOn }) => pickedOn !== undefined);
}

function outcomeOf(
  room: Started,
  contender: Contender,
  day: Day,
  now: number,
): Outcome {
  const game = gameIn(room);
  const score = (game.allied ? wavesScore : ratingScore)(room, contender);
  const finish = finishOf(room, contender.seat, now);
  const progress = progressOf(game, room.play);
  const run: Run = {
    fair: score !== undefined,
    won: finish.won,
    cleared: progress.cleared,
    score: progress.score,
  };
  return {
    userId: contender.userId,
    mode: modeOf(room.slot),
    variant: ROOM_VARIANT,
    day,
    score,
    finish,
    run: finish.attended ? run : undefined,
  };
}

export function savedReplayOf(room: Started, endedAt: number): SavedReplay {
  const replay = makeReplay(gameIn(room), room.play);
  const day = dayOf(endedAt);
  return { slot: room.slot, variant: ROOM_VARIANT, day, endedAt, replay };
}

/**
 * By seat. A rating is a table's row, on which no commit can be conditional.
 * It is only written with the career, so reading that before it guards it.
 */
function talliesIn(
  { transaction }: Visit,
  { players, slot }: Room,
): Promise<Tallies[]> {
  const reading = players.map(async ({ member }) => {
    if (!member) return {};
    const [career, badges] = await Promise.all([
      transaction.read(careerKey(member.userId, slot)),
      transaction.read(badgesKey(member.userId)),
    ]);
    return { career, badges };
  });
  return Promise.all(reading);
}

export async function contendersIn(
  { transaction }: Visit,
  room: Started,
): Promise<Contender[]> {
  const resets = await transaction.read(RESETS);
  const wasReset = (resets?.[leaderboardOf(room)] ?? 0) !== room.resets;
  const places = placesIn(room);
  return room.players.flatMap(({ member, pickedOn, wiped, left }, seat) => {
    if (!member) return [];
    const cleared = wasReset || wiped ? "wiped" : undefined;
    const voided = pickedOn === undefined ? "no-pick" : cleared;
    const unranked = left?.why === "banned" ? "banned" : voided;
    return { ...member, seat, place: places[seat] as number, unranked };
  });
}

function judgeAllies(room: Started, contenders: readonly Contender[]): Started {
  const unranked: Unranked[] = room.housePlayed
    ? ["house"]
    : contenders.flatMap((it) => it.unranked ?? []);
  return { ...room, unranked };
}

function wavesScore(room: Started, contender: Contender): Score | undefined {
  const game = gameIn(room);
  const { cleared, lives } = progressOf(game, room.play);
  if (room.housePlayed || contender.unranked || cleared === 0) return undefined;
  const start = startPlay(game, room.play.settings, room.play.seed);
  const [left, given] = [lives ?? 1, progressOf(game, start).lives ?? 1];
  const amount =
    cleared * WAVE_WORTH + Math.round((left / given) * ALL_LIVES_WORTH);
  const value = rowValue(room, contender);
  return { value: { ...value, lives: [left, given] }, amount, gain: amount };
}

function ratingScore(room: Started, contender: Contender): Score | undefined {
  const rating = room.players[contender.seat]?.rated?.after;
  if (!rating) return undefined;
  const amount = Math.round(rating.value);
  const value = { ...rowValue(room, contender), rating };
  return { value, amount, gain: amount };
}

function rowValue(room: Started, { name }: Contender): RowValue {
  const { cleared } = progressOf(gameIn(room), room.play);
  return { name, session: room.id, level: cleared };
}

function finishOf(room: Started, seat: Seat, now: number): Finish {
  const game = gameIn(room);
  const { member, left } = room.players[seat] ?? {};
  const places = placesIn(room);
  const place = game.allied ? 1 : (places[seat] as number);
  const won = game.allied
    ? progressOf(game, room.play).status === "won" && !left
    : places.every((other, at) => at === seat || other > place);
  const opponents = membersOf(room)
    .map(({ userId }) => userId)
    .filter((userId) => userId !== member?.userId);
  return {
    won,
    // The rules count a board's wrecks, and not a seat's.
    wrecked: 0,
    attended: !left,
    replay: savedReplayOf(room, now),
    company: { place, opponents, housePlayed: room.housePlayed ?? false },
  };
}

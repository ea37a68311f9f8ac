import type { Action } from "../../engine/controls.js";
import type { RandomStreams } from "../../engine/game.js";
import { type Cell, isMove } from "../../engine/grid.js";
import type { Seat, SeatReport, SharedTurn } from "../../engine/shared-game.js";
import { type Chase, chase } from "./chase.js";
import { destination, type Field, type FieldObstacle } from "./field.js";
import { movePlayers, reappear } from "./players.js";
import { isCleared, type SharedState, statusOf } from "./state.js";
import { type SharedRules, WRECK_POINTS } from "./tuning.js";
import { layOutWave } from "./wave.js";

export function start(
  rules: SharedRules,
  seats: number,
  dice: RandomStreams,
): SharedState {
  if (!rules.seatCounts.includes(seats)) {
    throw new RangeError(`This game is not for ${seats}`);
  }
  const field = layOutWave(seats, 1, dice.layout);
  return {
    field,
    wave: 1,
    turns: 0,
    scores: field.players.map(() => 0),
    wrecked: 0,
    lives: rules.lives?.[seats] ?? null,
    report: null,
  };
}

export function obstacleTo(
  field: Field,
  seat: Seat,
  pick: Action,
): FieldObstacle | undefined {
  if (!isMove(pick)) return undefined;
  const reached = destination(field, field.players[seat] as Cell, pick);
  return typeof reached === "string" ? reached : undefined;
}

export function step(
  rules: SharedRules,
  before: SharedState,
  picks: readonly Action[],
  dice: RandomStreams,
): SharedTurn<SharedState> {
  const { players, blocked } = movePlayers(before.field, picks, dice.luck);
  const outcome = chase({ ...before.field, players });
  const seats = picks.map((pick, seat) => ({
    pick,
    points: pointsFor(rules, outcome, seat),
    blocked: blocked.includes(seat),
    caught: outcome.caught.includes(seat),
  }));
  const field = reappear(outcome.field, outcome.caught, dice.luck);
  const state = { ...addScores(before, outcome, seats), field };
  if (!isCleared(field) || statusOf(rules, state) !== "playing") {
    return { state, between: [] };
  }
  const wave = state.wave + 1;
  const next = layOutWave(players.length, wave, dice.layout);
  return {
    state: { ...state, field: next, wave, report: { seats, newWave: true } },
    between: [state],
  };
}

function pointsFor(rules: SharedRules, outcome: Chase, seat: Seat): number {
  const wrecks = outcome.wrecks.filter((chased) => chased === seat);
  const cost = outcome.caught.includes(seat) ? rules.catchCost : 0;
  return wrecks.length * WRECK_POINTS - cost;
}

function addScores(
  before: SharedState,
  { wrecks, caught }: Chase,
  seats: readonly SeatReport[],
): SharedState {
  const { lives, scores } = before;
  return {
    ...before,
    turns: before.turns + 1,
    scores: seats.map(({ points }, seat) => (scores[seat] as number) + points),
    wrecked: before.wrecked + wrecks.length,
    lives: lives === null ? null : Math.max(lives - caught.length, 0),
    report: { seats, newWave: false },
  };
}

import type { Action } from "../../engine/controls.js";
import type { Dice } from "../../engine/game.js";
import { type Cell, isMove } from "../../engine/grid.js";
import type { Seat, SeatReport, SharedTurn } from "../../engine/shared-game.js";
import { type Chase, chase } from "./chase.js";
import { destination, type Field, type Obstacle } from "./field.js";
import { movePlayers, reappear } from "./players.js";
import { isCleared, type State, statusOf } from "./state.js";
import { type Terms, WRECK_POINTS } from "./tuning.js";
import { layOutWave } from "./wave.js";

export function start(terms: Terms, seats: number, dice: Dice): State {
  if (!terms.seatCounts.includes(seats)) {
    throw new RangeError(`This game is not for ${seats}`);
  }
  const field = layOutWave(seats, 1, dice.layout);
  return {
    field,
    wave: 1,
    turns: 0,
    scores: field.players.map(() => 0),
    wrecked: 0,
    lives: terms.lives?.[seats] ?? null,
    report: null,
  };
}

export function obstacleTo(
  field: Field,
  seat: Seat,
  pick: Action,
): Obstacle | undefined {
  if (!isMove(pick)) return undefined;
  const reached = destination(field, field.players[seat] as Cell, pick);
  return typeof reached === "string" ? reached : undefined;
}

export function step(
  terms: Terms,
  before: State,
  picks: readonly Action[],
  dice: Dice,
): SharedTurn<State> {
  const { players, blocked } = movePlayers(before.field, picks, dice.luck);
  const outcome = chase({ ...before.field, players });
  const seats = picks.map((pick, seat) => ({
    pick,
    points: pointsFor(terms, outcome, seat),
    blocked: blocked.includes(seat),
    caught: outcome.caught.includes(seat),
  }));
  const field = reappear(outcome.field, outcome.caught, dice.luck);
  const state = { ...tally(before, outcome, seats), field };
  if (!isCleared(field) || statusOf(terms, state) !== "playing") {
    return { state, between: [] };
  }
  const wave = state.wave + 1;
  const next = layOutWave(players.length, wave, dice.layout);
  return {
    state: { ...state, field: next, wave, report: { seats, newWave: true } },
    between: [state],
  };
}

function pointsFor(terms: Terms, outcome: Chase, seat: Seat): number {
  const wrecks = outcome.wrecks.filter((chased) => chased === seat);
  const cost = outcome.caught.includes(seat) ? terms.catchCost : 0;
  return wrecks.length * WRECK_POINTS - cost;
}

function tally(
  before: State,
  { wrecks, caught }: Chase,
  seats: readonly SeatReport[],
): State {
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

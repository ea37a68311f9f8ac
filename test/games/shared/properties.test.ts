import { describe, expect, it } from "vitest";
import { MOVES, OFFSETS } from "../../../src/engine/grid.js";
import { isOver, startPlay } from "../../../src/engine/play.js";
import { Random } from "../../../src/engine/random.js";
import { makeReplay } from "../../../src/engine/replay.js";
import { STAY_PUT } from "../../../src/engine/shared-game.js";
import {
  checkPick,
  housePick,
  playTurn,
} from "../../../src/engine/shared-play.js";
import {
  rerunShared,
  sharedBoards,
} from "../../../src/engine/shared-replay.js";
import { coop, duel } from "../../../src/games/shared/index.js";
import { movePlayers } from "../../../src/games/shared/players.js";
import { apart, seeds } from "./boards.js";

const viaJson = (value) => JSON.parse(JSON.stringify(value));

/** The robots' half of a turn, worked out the slow and plain way. */
function byTheBook({ players, robots, rubble }) {
  const steps = robots.map((robot) => {
    const [first, second] = players
      .map((player, seat) => {
        const x = (player % 20) - (robot % 20);
        const y = Math.floor(player / 20) - Math.floor(robot / 20);
        const cell = robot + Math.sign(x) + 20 * Math.sign(y);
        return { seat, cell, moves: apart(player, robot), sum: x * x + y * y };
      })
      .sort(byNearness);
    return byNearness(first, second) === 0 ? { cell: robot } : first;
  });
  const on = (cell) => steps.filter((step) => step.cell === cell).length;
  const payees = steps
    .filter(({ cell }) => !players.includes(cell))
    .filter(({ cell }) => on(cell) > 1 || rubble.includes(cell))
    .map(({ seat }) => seat);
  return { payees, caught: players.map((cell) => on(cell) > 0) };
}

function byNearness(first, second) {
  return first.moves - second.moves || first.sum - second.sum;
}

/** Sense with some whim, so that games have both waves and catches. */
function anyPick(game, play, seat, random) {
  if (random.chance(70)) return housePick(game, play, seat);
  const actions = game.controls.map(({ action }) => action);
  return random.pick(actions.filter((it) => !checkPick(game, play, seat, it)));
}

function playOut(game, seats, seed) {
  const random = Random.fromSeed(seed);
  const turns = [];
  let before = startPlay(game, { seats }, seed);
  while (!isOver(game, before)) {
    const picks = Array.from({ length: seats }, (_, seat) =>
      anyPick(game, before, seat, random),
    );
    const { play, between } = playTurn(game, viaJson(before), picks);
    turns.push({ before, play, between });
    before = play;
  }
  return turns;
}

describe.each([
  ["duel", 2, duel, 30],
  ["duel", 4, duel, 30],
  ["coop", 2, coop, 0],
  ["coop", 3, coop, 0],
  ["coop", 4, coop, 0],
])("%s for %i", (_id, seats, game, catchCost) => {
  const games = seeds(8).map((seed) => playOut(game, seats, seed));

  it("gives points equal to wrecks and catches", () => {
    const seen = { wrecks: 0, catches: 0 };
    for (const { before, play } of games.flat()) {
      const { report, scores, wrecked } = play.state;
      const picks = report.seats.map(({ pick }) => pick);
      const { field } = before.state;
      const { players } = movePlayers(field, picks, new Random(before.luck));
      const { payees, caught } = byTheBook({ ...field, players });
      const points = players.map(
        (_, seat) =>
          10 * payees.filter((payee) => payee === seat).length -
          (caught[seat] ? catchCost : 0),
      );
      expect({
        points: report.seats.map((seat) => seat.points),
        caught: report.seats.map((seat) => seat.caught),
        gains: scores.map((score, seat) => score - before.state.scores[seat]),
        wrecks: wrecked - before.state.wrecked,
      }).toEqual({ points, caught, gains: points, wrecks: payees.length });
      expect(payees).not.toContain(undefined);
      seen.wrecks += payees.length;
      seen.catches += caught.filter(Boolean).length;
    }
    expect(Math.min(seen.wrecks, seen.catches)).toBeGreaterThan(10);
  });

  it("keeps one thing to a cell, so that anyone may stay put", () => {
    for (const { before } of games.flat()) {
      const cells = Object.values(before.state.field).flat();
      expect(new Set(cells).size).toBe(cells.length);
      for (let seat = 0; seat < seats; seat++) {
        expect(checkPick(game, before, seat, STAY_PUT)).toBeUndefined();
      }
    }
  });

  it("is reproduced by its replay, board for board", () => {
    for (const turns of games) {
      const last = turns.at(-1).play;
      const replay = viaJson(makeReplay(game, last));
      expect(replay.keys).toHaveLength(turns.length * seats);
      expect([...rerunShared(game, replay)].at(-1).play).toEqual(last);
      const states = [
        turns[0].before.state,
        ...turns.flatMap(({ play, between }) => [...between, play.state]),
      ];
      expect(sharedBoards(game, replay)).toEqual(
        states.map((state) => game.view({ state }).board),
      );
    }
  });
});

/** What each seat's board is to the first seat's, across and down. */
const MIRRORS = [
  [1, 1],
  [-1, -1],
  [-1, 1],
  [1, -1],
];

function mirrored(move, [across, down]) {
  const { x, y } = OFFSETS[move];
  return MOVES.find(
    (it) => OFFSETS[it].x === x * across && OFFSETS[it].y === y * down,
  );
}

it.each([2, 4])("gives %i equal scores for mirrored picks", (seats) => {
  const waves = seeds(40).map((seed) => {
    const random = Random.fromSeed(seed);
    let play = startPlay(duel, { seats }, seed);
    while (!isOver(duel, play)) {
      const pick = anyPick(duel, play, 0, random);
      if (pick === "teleport") break;
      const picks = MIRRORS.slice(0, seats).map((it) => mirrored(pick, it));
      play = playTurn(duel, play, picks).play;
      expect(new Set(play.state.scores).size).toBe(1);
      if (play.state.report.seats.some(({ caught }) => caught)) break;
    }
    return play.state.wave;
  });
  expect(Math.max(...waves)).toBeGreaterThan(1);
});

// Players of the shared board to measure the house against.

import { type Action, TELEPORT } from "../src/engine/controls.js";
import { type Cell, MOVES, type Move } from "../src/engine/grid.js";
import { isOver, startPlay } from "../src/engine/play.js";
import { Random } from "../src/engine/random.js";
import type { Seat, SharedGame } from "../src/engine/shared-game.js";
import {
  housePick,
  playTurn,
  type SharedPlay,
} from "../src/engine/shared-play.js";
import { chase } from "../src/games/shared/chase.js";
import { destination, type Field } from "../src/games/shared/field.js";
import type { SharedState } from "../src/games/shared/state.js";

export interface Asked {
  readonly game: SharedGame;
  readonly play: SharedPlay;
  readonly seat: Seat;
  /** The bots' own, apart from the game's dice. */
  readonly random: Random;
}

export type Bot = (asked: Asked) => Action;

interface Option {
  readonly move: Move;
  readonly wrecks: number;
}

export const HOUSE: Bot = ({ game, play, seat }) => housePick(game, play, seat);

/** Picks any safe move. */
export const SAFE: Bot = (asked) => anyOf(safeOptions(asked), asked.random);

/** Picks a safe move that pays the most at once. */
export const GREEDY: Bot = (asked) => {
  const options = safeOptions(asked);
  const most = Math.max(...options.map(({ wrecks }) => wrecks));
  const best = options.filter(({ wrecks }) => wrecks === most);
  return anyOf(best, asked.random);
};

/** Plays a whole game, with a bot in each seat. */
export function playOut(
  game: SharedGame,
  bots: readonly Bot[],
  seed: string,
): SharedPlay {
  const random = Random.fromSeed(`bots:${seed}`);
  let play = startPlay(game, { seats: bots.length }, seed);
  while (!isOver(game, play)) {
    const picks = bots.map((bot, seat) => bot({ game, play, seat, random }));
    play = playTurn(game, play, picks).play;
  }
  return play;
}

function anyOf(options: readonly Option[], random: Random): Action {
  return options.length > 0 ? random.pick(options).move : TELEPORT.action;
}

function safeOptions({ play, seat }: Asked): Option[] {
  const { field } = play.state as SharedState;
  return MOVES.flatMap((move) => tryMove(field, seat, move));
}

/** Supposes that the others stand still. */
function tryMove(field: Field, seat: Seat, move: Move): Option[] {
  const cell = destination(field, field.players[seat] as Cell, move);
  if (typeof cell === "string") return [];
  if (move !== "stay" && field.players.includes(cell)) return [];
  const players = field.players.with(seat, cell);
  const { wrecks, caught } = chase({ ...field, players });
  if (caught.includes(seat)) return [];
  return [{ move, wrecks: wrecks.filter((it) => it === seat).length }];
}

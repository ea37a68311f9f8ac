import { UserError } from "../base/errors.js";
import type { Game } from "../engine/game.js";
import { maze } from "./maze/index.js";
import { robots } from "./robots/index.js";
import { DAILY_LEVELS } from "./robots/rules.js";
import { roundup } from "./roundup/index.js";

export const GAMES: readonly Game[] = [robots, maze, roundup];
export const GAME_IDS: readonly string[] = GAMES.map((game) => game.id);

/** What the daily challenge plays. */
export const DAILY_GAME: {
  readonly game: Game;
  readonly variant: string;
  readonly levels: number;
} = {
  game: robots,
  variant: "daily",
  levels: DAILY_LEVELS,
};

export function findGame(id: string): Game | undefined {
  return GAMES.find((game) => game.id === id);
}

export function gameNamed(id: string): Game {
  const game = findGame(id);
  if (game) return game;
  const ids = GAME_IDS.join(", ");
  throw new UserError(`There is no game "${id}". Choose from: ${ids}.`);
}

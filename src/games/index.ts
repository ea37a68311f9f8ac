import { UserError } from "../base/errors.js";
import type { Game, GameId, PuzzleGame } from "../engine/game.js";
import { maze } from "./maze/index.js";
import { robots } from "./robots/index.js";
import { roundup } from "./roundup/index.js";

export const GAMES: readonly Game[] = [robots, maze, roundup];
export const GAME_IDS: readonly GameId[] = GAMES.map((game) => game.id);

export function findGame(id: string): Game | undefined {
  return GAMES.find((game) => game.id === id);
}

export function gameNamed(id: string): Game {
  const game = findGame(id);
  if (game) return game;
  const ids = GAME_IDS.join(", ");
  throw new UserError(`There is no game "${id}". Choose from: ${ids}.`);
}

export function puzzleGameNamed(id: string): PuzzleGame {
  const game = gameNamed(id);
  if (game.kind === "puzzle") return game;
  throw new Error(`${id} has no puzzles`);
}

// The jobs that run in worker threads. Each takes and gives plain data.
import type { Board } from "../engine/board.js";
import { type Difficulty, type Hint, puzzlesOf } from "../engine/game.js";
import type { Play } from "../engine/play.js";
import type { Puzzle, Verdict } from "../engine/puzzle.js";
import { Random } from "../engine/random.js";
import { lastLevelBoards, type Replay } from "../engine/replay.js";
import { gameNamed } from "../games/index.js";
import { makeGif, makePng } from "../views/picture.js";

export function solve([game, rows]: [string, readonly string[]]): Verdict {
  return puzzlesOf(gameNamed(game)).solve(rows);
}

export function generate([game, difficulty, seed]: [
  string,
  Difficulty,
  string,
]): Puzzle {
  return puzzlesOf(gameNamed(game)).generate(difficulty, Random.fromSeed(seed));
}

export function hint([play]: [Play]): Hint | undefined {
  return gameNamed(play.game).hint?.(play);
}

export async function picture([game, board]: [
  string,
  Board,
]): Promise<Uint8Array> {
  return makePng(board, gameNamed(game).manual.legend);
}

export function film([replay]: [Replay]): Uint8Array {
  const game = gameNamed(replay.game);
  return makeGif(lastLevelBoards(game, replay), game.manual.legend);
}

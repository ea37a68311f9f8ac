import { type KeySuffix, text } from "../../base/text.js";
import type { Scene } from "../../engine/board.js";
import type { Action } from "../../engine/controls.js";
import type {
  Position,
  Progress,
  PuzzleGame,
  Turn,
} from "../../engine/game.js";
import { MOVES, type Move, pointOf } from "../../engine/grid.js";
import { makePuzzle, type Puzzle } from "../../engine/puzzle.js";
import { Random } from "../../engine/random.js";
import { type Refusal, refuse } from "../../engine/refusal.js";
import { narrate } from "./events.js";
import { parseMaze } from "./file.js";
import { generateMaze } from "./generator.js";
import { CONTROLS, LEGEND, WALK } from "./legend.js";
import { drawMaze, isWon, type MazeState, mazeOf, startState } from "./maze.js";
import { cornered, lesson } from "./safety.js";
import { SERIES } from "./series/index.js";
import { solve } from "./solver.js";
import { canMove, playTurn } from "./turn.js";
import { walkToGate } from "./walk-to-gate.js";

type MazePosition = Position<Puzzle, MazeState>;

const POINTS_PER_ROBOT = 10;

const BUILT_IN: ReadonlyMap<string, Puzzle> = new Map(
  SERIES.map(({ title, rows, solution }, index) => [
    String(index + 1).padStart(2, "0"),
    makePuzzle(title, rows, solution, index + 1),
  ]),
);

function step(
  { settings, state }: MazePosition,
  action: Action,
): Turn<MazeState> | Refusal {
  if (action === WALK.action) return walk({ settings, state });
  const layout = mazeOf(settings.rows);
  const next = playTurn(layout, state, action as Move);
  if (typeof next === "string") return refuse(`maze.refused.${next}`);
  const events = narrate(state, next);
  if (next.end && !isWon(next))
    return { state: { ...next, before: state }, events };
  const warning = !next.end && cornered(layout, next);
  if (warning) events.push({ kind: "cornered", text: warning, urgent: true });
  return { state: next, events };
}

function walk({ settings, state }: MazePosition): Turn<MazeState> | Refusal {
  if (state.robots.length > 0) return refuse("maze.refused.chased");
  const between = walkToGate(mazeOf(settings.rows), state);
  const last = between.pop();
  if (!last) return refuse("maze.refused.no-way");
  return { state: last, events: narrate(state, last), between };
}

function legalActions({ settings, state }: MazePosition): Action[] {
  const layout = mazeOf(settings.rows);
  const moves: Action[] = MOVES.filter((move) => canMove(layout, state, move));
  const clear =
    state.robots.length === 0 && walkToGate(layout, state).length > 0;
  return clear ? [...moves, WALK.action] : moves;
}

function view({ settings, state }: MazePosition): Scene {
  const layout = mazeOf(settings.rows);
  const focus = pointOf(layout, state.player);
  return {
    board: { rows: drawMaze(layout, state), focus },
    gauges: [
      { name: "gauge.moves", value: state.moves },
      { name: "gauge.par", value: settings.par ?? text("puzzle.unknown-par") },
      { name: "gauge.robots", emoji: "🤖", value: state.robots.length },
    ],
  };
}

function progress({ settings, state }: MazePosition): Progress {
  const atStart = startState(mazeOf(settings.rows)).robots.length;
  const wrecked = atStart - state.robots.length;
  const { moves, end } = state;
  const score = wrecked * POINTS_PER_ROBOT;
  const figures = {
    level: settings.level,
    cleared: Number(isWon(state)),
    score,
    wrecked,
    moves,
  };
  if (end === null) return { status: "playing", ...figures };
  const status = isWon(state) ? "won" : "lost";
  return { status, ...figures, ending: text(`maze.end.${end}`) };
}

export const maze: PuzzleGame<Puzzle, MazeState> = {
  kind: "puzzle",
  id: "maze",
  rulesVersion: 1,
  emoji: "⚡",
  legend: LEGEND,
  controls: CONTROLS,
  puzzles: {
    builtIn: BUILT_IN,
    titleOf: (name) => text(`maze.title.${name as KeySuffix<"maze.title.">}`),
    read: parseMaze,
    solve,
    generate: (difficulty, seed) =>
      generateMaze(difficulty, Random.fromSeed(seed)),
  },
  start: (puzzle) => startState(mazeOf(puzzle.rows)),
  step,
  legalActions,
  view,
  progress,
  cornered: ({ settings, state }) => cornered(mazeOf(settings.rows), state),
  lesson: ({ settings, state }) => lesson(mazeOf(settings.rows), state),
};

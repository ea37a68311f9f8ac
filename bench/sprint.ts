import type { Action } from "../src/engine/controls.js";
import type { Progress } from "../src/engine/game.js";
import { isMove, type Move, movesApart, pointOf } from "../src/engine/grid.js";
import {
  act,
  isOver,
  type Play,
  progressOf,
  startPlay,
} from "../src/engine/play.js";
import { Random } from "../src/engine/random.js";
import { orThrow } from "../src/engine/refusal.js";
import {
  type Arena,
  chase,
  movePlayer,
  robotCount,
} from "../src/games/robots/arena.js";
import { robots } from "../src/games/robots/index.js";
import {
  type RobotsRules,
  RULES,
  SPRINT_VARIANT,
} from "../src/games/robots/rules.js";
import type { RobotsPosition } from "../src/games/robots/state.js";
import { median } from "./load.js";
import { figure, type Table } from "./report.js";

// Plays the sprint with three bots, to show that skill pays.

const GAMES = 1000;
/** A robot within this many cells makes a press a decision. */
const NEAR = 2;

const SPRINT: RobotsRules = RULES[SPRINT_VARIANT] as RobotsRules;

/** Gives a safe step, if there is one. */
type SprintBot = (
  position: RobotsPosition,
  random: Random,
) => Action | undefined;

interface SprintResult {
  readonly progress: Progress;
  readonly presses: number;
  readonly nearPresses: number;
}

const BOTS: readonly (readonly [name: string, bot: SprintBot])[] = [
  [
    "any safe step",
    (position, random) => {
      const steps = robots.legalActions(position).filter(isMove);
      return steps.length > 0 ? random.pick(steps) : undefined;
    },
  ],
  [
    "the best step for this turn",
    (position, random) => {
      const steps = robots.legalActions(position).filter(isMove);
      const left = (move: Move): number =>
        robotCount(
          chase(movePlayer(position.state.arena, move, false) as Arena),
        );
      const fewest = Math.min(...steps.map(left));
      const best = steps.filter((move) => left(move) === fewest);
      return best.length > 0 ? random.pick(best) : undefined;
    },
  ],
  ["four turns ahead (the hint)", (position) => robots.hint?.(position).action],
];

export async function sprint(): Promise<Table> {
  const runs = BOTS.map(([, bot]) =>
    Array.from({ length: GAMES }, (_, seed) => playOut(bot, `sprint ${seed}`)),
  );
  return [
    [
      `Sprint, ${GAMES} games`,
      "Median score",
      "Median levels",
      "Lasts",
      "Beats the bot above",
      "Robot near",
    ],
    ...BOTS.map(([name], at) => [
      name,
      ...summarise(runs[at] ?? [], runs[at - 1]),
    ]),
  ];
}

function summarise(
  own: readonly SprintResult[],
  weaker: readonly SprintResult[] | undefined,
): string[] {
  const percent = (part: number, whole: number = GAMES): string =>
    `${figure((100 * part) / whole, 1)}%`;
  const sum = (of: (result: SprintResult) => number): number =>
    own.reduce((total, it) => total + of(it), 0);
  const wins = own.filter(
    ({ progress }, at) => progress.score > (weaker?.[at]?.progress.score ?? 0),
  );
  return [
    figure(median(own.map(({ progress }) => progress.score))),
    figure(median(own.map(({ progress }) => progress.cleared))),
    percent(sum(({ progress }) => Number(progress.status === "won"))),
    weaker ? percent(wins.length) : "",
    percent(
      sum((it) => it.nearPresses),
      sum((it) => it.presses),
    ),
  ];
}

function playOut(bot: SprintBot, seed: string): SprintResult {
  const random = Random.fromSeed(`bot:${seed}`);
  let play: Play = startPlay(robots, SPRINT, seed);
  let nearPresses = 0;
  while (!isOver(robots, play)) {
    const position = play as RobotsPosition;
    nearPresses += Number(isRobotNear(position.state.arena));
    const hasShield = robots.legalActions(position).includes("safe");
    const action = bot(position, random) ?? (hasShield ? "safe" : "teleport");
    play = orThrow(act(robots, play, action)).play;
  }
  const presses = play.keys?.length ?? 0;
  return { progress: progressOf(robots, play), presses, nearPresses };
}

function isRobotNear(arena: Arena): boolean {
  const player = pointOf(arena, arena.player);
  return arena.slow.some(
    (it) => movesApart(pointOf(arena, it), player) <= NEAR,
  );
}

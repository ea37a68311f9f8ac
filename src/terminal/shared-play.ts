// A duel against the house, or a co-op game with it. Neither is ranked.
import { writeFile } from "node:fs/promises";
import { UserError } from "../base/errors.js";
import { count } from "../base/strings.js";
import { type Text, text } from "../base/text.js";
import { controlForKey } from "../engine/controls.js";
import { isOver, progressOf, quitPlay, startPlay } from "../engine/play.js";
import { freshSeed } from "../engine/random.js";
import { makeReplay } from "../engine/replay.js";
import type { SharedGame } from "../engine/shared-game.js";
import {
  housePick,
  objectionTo,
  playTurn,
  type SharedPlay,
} from "../engine/shared-play.js";
import { english } from "../text/say.js";
import { hasFullScreen, type Input, print, printProse } from "./console.js";
import { usingPath } from "./files.js";
import { QUIT } from "./keys.js";
import { ROBOTS_PROMPT } from "./prompts.js";
import {
  sharedLegend,
  sharedLines,
  sharedNews,
  sharedScene,
} from "./shared-screen.js";
import { Stage } from "./stage.js";

export interface SharedOptions {
  readonly seed?: string;
  readonly json?: boolean;
  /** Where to write the replay. */
  readonly save?: string;
}

/** The game after a key, and why that key played nothing, if it did not. */
interface Step {
  readonly play: SharedPlay;
  readonly refused?: string;
}

/** How steps are shown, and where the next key comes from. */
interface Front {
  show(step: Step): void;
  key(): Promise<string | undefined>;
}

const PAIR = { seats: 2 } as const;
const QUIT_KEYS: readonly string[] = [QUIT, "q"];
const INTRODUCTION = "You are 1, and the house is 2.";

export async function playShared(
  input: Input,
  game: SharedGame,
  { seed = freshSeed(), json, save, ...others }: SharedOptions,
): Promise<void> {
  refuseFlags(game, others);
  const start = startPlay(game, PAIR, seed);
  const drive = (front: Front): Promise<SharedPlay> =>
    playOut(game, start, front);
  const play =
    hasFullScreen() && !json
      ? await Stage.use(input, (stage) => drive(onStage(game, stage)))
      : await drive(json ? asJson(game, input) : asText(game, input));
  if (!json) printProse(verdictOf(game, play));
  if (save)
    await usingPath(save, () =>
      writeFile(save, JSON.stringify(makeReplay(game, play))),
    );
}

/** A whole game with the house in both seats. */
export function houseGame(game: SharedGame, seed: string): SharedPlay {
  let play: SharedPlay = startPlay(game, PAIR, seed);
  while (!isOver(game, play)) {
    const picks = [housePick(game, play, 0), housePick(game, play, 1)];
    play = playTurn(game, play, picks).play;
  }
  return play;
}

export function refuseFlags({ id }: SharedGame, flags: object): void {
  const [flag] = Object.keys(flags);
  if (flag) throw new UserError(`--${flag} is not for ${id}. Leave it out.`);
}

async function playOut(
  game: SharedGame,
  start: SharedPlay,
  front: Front,
): Promise<SharedPlay> {
  let step: Step = { play: start };
  front.show(step);
  while (!isOver(game, step.play)) {
    const key = await front.key();
    if (key === undefined) return quitPlay(game, step.play);
    step = stepOn(game, step.play, key);
    front.show(step);
  }
  return step.play;
}

function stepOn(game: SharedGame, play: SharedPlay, key: string): Step {
  if (QUIT_KEYS.includes(key.toLowerCase()))
    return { play: quitPlay(game, play) };
  const refusing = (why: Text): Step => ({ play, refused: english(why) });
  const control = controlForKey(game.controls, key);
  if (!control) {
    const keys = game.controls.map((each) => each.key).sort();
    return refusing(text("play.unknown-key", { keys: keys.join(" ") }));
  }
  const objection = objectionTo(game, play, 0, control.action);
  if (objection) return refusing(text(`shared.objection.${objection}`));
  return playTurn(game, play, [control.action, housePick(game, play, 1)]);
}

function noteOn(game: SharedGame, { play, refused }: Step): string {
  const goal = english(text(`${game.id}.goal`));
  return refused ?? (sharedNews(game, play) || `${goal}. ${INTRODUCTION}`);
}

function onStage(game: SharedGame, stage: Stage): Front {
  return {
    show: (step) =>
      stage.show(
        sharedScene(game, step.play, noteOn(game, step), ROBOTS_PROMPT),
      ),
    key: () => stage.key(),
  };
}

function asText(game: SharedGame, input: Input): Front {
  print(...sharedLegend(game, PAIR));
  return {
    show(step) {
      print("", ...sharedLines(game, step.play, noteOn(game, step)));
      if (!isOver(game, step.play)) print(...ROBOTS_PROMPT);
    },
    key: () => input.line(),
  };
}

function asJson(game: SharedGame, input: Input): Front {
  return {
    show({ play, refused = null }) {
      const { level, scores, lives } = progressOf(game, play);
      const board = game.view(play).board.rows;
      const own = { status: statusOf(game, play), score: scoreOf(game, play) };
      print(JSON.stringify({ board, ...own, level, scores, lives, refused }));
    },
    key: () => input.line(),
  };
}

/** For the first seat. */
function scoreOf(game: SharedGame, play: SharedPlay): number {
  const { score, scores } = progressOf(game, play);
  return game.allied ? score : (scores[0] as number);
}

/** For the first seat. */
function statusOf(game: SharedGame, play: SharedPlay): string {
  const { status, scores } = progressOf(game, play);
  if (game.allied || status !== "won") return status;
  const [own = 0, house = 0] = scores;
  if (own === house) return "drawn";
  return own > house ? "won" : "lost";
}

function verdictOf(game: SharedGame, play: SharedPlay): string {
  const { cleared, score, scores } = progressOf(game, play);
  const status = statusOf(game, play);
  const lead = { won: "You win!", drawn: "A draw." }[status] ?? "Game over.";
  return game.allied
    ? `${lead} ${count(cleared, "wave")} cleared, score ${score}.`
    : `${lead} You scored ${scores[0]}, and the house ${scores[1]}.`;
}

import { controlForKey, GO, moveControl } from "../engine/controls.js";
import { goalOf } from "../engine/game.js";
import { isMove } from "../engine/grid.js";
import { Match, type MatchResult } from "../match.js";
import { ENGLISH } from "../text/catalogue.js";
import { english } from "../text/say.js";
import { cardRows } from "../views/card.js";
import { type Input, print, QUIT, repaint } from "./console.js";
import { promptOf } from "./prompts.js";
import {
  boardLines,
  fullScreen,
  legendLines,
  otherKeys,
  statusOf,
} from "./screen.js";

/** Plays a match to its end, or to the end of the input. */
export type Driver = (match: Match, input: Input) => Promise<void>;

const NOTHING: MatchResult = { refused: null, events: [], alarming: false };
const STAY: string = moveControl("stay").key;

export const playAsJson: Driver = (match, input) =>
  byLines(match, input, ({ refused }) => {
    const { status, level, score } = match;
    print(
      JSON.stringify({ board: match.rows(), status, level, score, refused }),
    );
  });

export const playAsText: Driver = (match, input) => {
  const { game } = Match.inspect(match);
  print(english(goalOf(game)), ...legendLines(game), ...otherKeys(game));
  return byLines(match, input, (result) => {
    const { play } = Match.inspect(match);
    const { board, card } = game.view(play);
    print(
      "",
      ...(result.refused ? [result.refused] : result.events),
      ...(card ? cardRows(card, board, ENGLISH) : []),
    );
    print(statusOf(game, play), ...boardLines(board, game.legend));
    if (match.status === "playing") print(...promptOf(game));
  });
};

export const playByKeys: Driver = (match, input) =>
  new Promise((resolve) => {
    const stop = input.listen((key) => {
      draw(
        match,
        submit(match, isOnSplash(match) && !quits(match, key) ? GO.key : key),
      );
      if (match.status === "playing") return;
      stop();
      resolve();
    });
    draw(match, NOTHING);
  });

/** A move repeats until the next key. Any other action plays once. */
export const playInRealtime: Driver = (match, input) =>
  new Promise((resolve) => {
    const { realtimePace, controls } = Match.inspect(match).game;
    let held = STAY;
    const play = (key: string): void => {
      const result = submit(match, key);
      draw(
        match,
        result.refused
          ? { ...submit(match, STAY), refused: result.refused }
          : result,
      );
      const action = controlForKey(controls, key)?.action ?? "";
      if (!isMove(action)) held = STAY;
      if (match.status === "playing") return;
      clearInterval(clock);
      stop();
      resolve();
    };
    const clock = setInterval(
      () => isOnSplash(match) || play(held),
      realtimePace,
    );
    const stop = input.listen((key) => {
      if (quits(match, key)) play(key);
      else if (isOnSplash(match)) play(GO.key);
      else held = key;
    });
    draw(match, NOTHING);
  });

async function byLines(
  match: Match,
  input: Input,
  show: (result: MatchResult) => void,
): Promise<void> {
  show(NOTHING);
  while (match.status === "playing") {
    const key = await input.line();
    if (key === undefined) return match.quit();
    show(submit(match, key));
  }
}

/** `q` quits, except in a game that moves with it. */
function quits(match: Match, key: string): boolean {
  const { controls } = Match.inspect(match).game;
  const word = key.toLowerCase();
  return word === QUIT || (word === "q" && !controlForKey(controls, word));
}

function submit(match: Match, key: string): MatchResult {
  if (!quits(match, key)) return match.press(key);
  match.quit();
  return NOTHING;
}

function isOnSplash(match: Match): boolean {
  const { game, play } = Match.inspect(match);
  return match.status === "playing" && game.view(play).card !== undefined;
}

function draw(match: Match, result: MatchResult): void {
  const { game, play } = Match.inspect(match);
  const news =
    result.refused ??
    (play.keys === "" ? english(goalOf(game)) : result.events.join(" "));
  repaint(
    fullScreen(
      game,
      play,
      isOnSplash(match) ? "Press any key to start." : news,
    ),
    result.alarming,
  );
}

import { controlForKey, GO, moveControl } from "../engine/controls.js";
import { goalOf } from "../engine/game.js";
import { isMove } from "../engine/grid.js";
import type { MatchResult } from "../match.js";
import { ENGLISH } from "../text/catalogue.js";
import { english } from "../text/say.js";
import { cardRows } from "../views/card.js";
import { type Input, isInteractive, print } from "./console.js";
import { QUIT } from "./keys.js";
import { HELP_KEY, promptOf } from "./prompts.js";
import {
  boardLines,
  helpScene,
  legendLines,
  otherKeys,
  personalKeys,
  playScene,
  statusOf,
} from "./screen.js";
import { NOTHING, type Sitting } from "./sitting.js";
import { Stage } from "./stage.js";

/** Plays a match to its end, or to the end of the input. */
export type Driver = (sitting: Sitting, input: Input) => Promise<void>;

const STAY: string = moveControl("stay").key;

export const playAsJson: Driver = (sitting, input) =>
  byLines(sitting, input, false, ({ refused }) => {
    const { match } = sitting;
    const { status, level, score } = match;
    print(
      JSON.stringify({ board: match.rows(), status, level, score, refused }),
    );
  });

export const playAsText: Driver = (sitting, input) => {
  const { game } = sitting;
  const personal = isInteractive();
  print(english(goalOf(game)), ...legendLines(game), ...otherKeys(game));
  if (personal) print(...personalKeys(game), "Press Enter after each key.");
  return byLines(sitting, input, personal, (result) => {
    const { play } = sitting;
    const { board, card } = game.view(play);
    print(
      "",
      ...(result.refused ? [result.refused] : result.events),
      ...(card ? cardRows(card, board, ENGLISH) : []),
    );
    print(statusOf(game, play), ...boardLines(board, game.legend));
    if (sitting.isLive) print(...promptOf(game));
  });
};

export const playByKeys: Driver = (sitting, input) =>
  Stage.use(input, async (stage) => {
    draw(stage, sitting, NOTHING);
    while (sitting.isLive) await obey(stage, sitting, await stage.key());
  });

/** A move repeats until the next key. Any other action plays once. */
export const playInRealtime: Driver = (sitting, input) =>
  Stage.use(input, async (stage) => {
    let held = STAY;
    draw(stage, sitting, NOTHING);
    while (sitting.isLive) {
      if (sitting.isOnSplash) {
        await obey(stage, sitting, await stage.key());
        continue;
      }
      held = (await lastKeyOfBeat(stage, sitting)) ?? held;
      const result = sitting.press(held);
      const { refused } = result;
      const shown = refused ? { ...sitting.press(STAY), refused } : result;
      draw(stage, sitting, shown);
      const action = controlForKey(sitting.game.controls, held)?.action ?? "";
      if (!isMove(action)) held = STAY;
    }
  });

/** The clock waits while a hint or the help is being read. */
async function lastKeyOfBeat(
  stage: Stage,
  sitting: Sitting,
): Promise<string | undefined> {
  const due = performance.now() + (sitting.game.realtimePace ?? 0);
  let last: string | undefined;
  let key = await stage.keyWithin(due - performance.now());
  while (key !== undefined && !sitting.quitsOn(key)) {
    if (key === HELP_KEY || sitting.hintsOn(key)) {
      await obey(stage, sitting, key);
      key = await stage.key();
    } else {
      last = key;
      if (performance.now() >= due) break;
      key = await stage.keyWithin(due - performance.now());
    }
  }
  return key ?? last;
}

async function obey(
  stage: Stage,
  sitting: Sitting,
  key: string,
): Promise<void> {
  if (key === HELP_KEY) {
    stage.show(helpScene(sitting.game));
    await stage.key();
    draw(stage, sitting, NOTHING);
  } else if (sitting.isOnSplash && !sitting.quitsOn(key)) {
    draw(stage, sitting, sitting.press(GO.key));
  } else {
    const result = sitting.hintsOn(key) ? sitting.hint() : sitting.press(key);
    draw(stage, sitting, result);
  }
}

async function byLines(
  sitting: Sitting,
  input: Input,
  withHints: boolean,
  show: (result: MatchResult) => void,
): Promise<void> {
  show(NOTHING);
  while (sitting.isLive) {
    const key = await input.line();
    if (key === undefined) {
      sitting.press(QUIT);
      return;
    }
    const hinted = withHints && sitting.hintsOn(key);
    show(hinted ? sitting.hint() : sitting.press(key));
  }
}

function draw(stage: Stage, sitting: Sitting, result: MatchResult): void {
  const { game, play } = sitting;
  const fresh = play.keys === "" && sitting.isLive;
  const goal = fresh ? english(goalOf(game)) : "";
  const news = result.refused ?? (result.events.join(" ") || goal);
  const note = sitting.isOnSplash ? "Press any key to start." : news;
  const notice = fresh ? sitting.notice : "";
  stage.show(
    playScene(game, play, `${note}\n${notice}`.trim()),
    result.alarming,
  );
}

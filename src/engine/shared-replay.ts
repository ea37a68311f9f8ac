import { UserError } from "../base/errors.js";
import type { Board } from "./board.js";
import { controlForKey } from "./controls.js";
import { REPLAY_FORMAT, REPLAY_VERSION, type Replay } from "./replay.js";
import type { SharedGame } from "./shared-game.js";
import {
  isPlayable,
  playTurn,
  quitShared,
  type SharedPlay,
  type SharedPlayed,
  sharedProgress,
  startShared,
} from "./shared-play.js";

/** It names no player, so a member who is forgotten leaves no trace in it. */
export function makeSharedReplay(game: SharedGame, play: SharedPlay): Replay {
  const { status, level, score } = sharedProgress(game, play);
  return {
    format: REPLAY_FORMAT,
    version: REPLAY_VERSION,
    game: play.game,
    rulesVersion: play.rulesVersion,
    settings: play.settings,
    seed: play.seed,
    keys: play.keys,
    quit: play.quit,
    result: { status, level, score },
    lastBoard: game.view(play).board,
  };
}

/** The start, then the game after each turn, then after quitting. */
export function* rerunShared(
  game: SharedGame,
  replay: Replay,
): Generator<SharedPlayed> {
  const { data: settings } = game.settingsSchema.safeParse(replay.settings);
  if (!settings) throw unverified("its settings are not valid");
  const { seats } = settings;
  const actions = [...(replay.keys ?? "")].map(
    (key) => controlForKey(game.controls, key)?.action ?? key,
  );
  let play = startShared(game, settings, replay.seed);
  yield { play, between: [] };
  for (let turn = 0; turn * seats < actions.length; turn++) {
    const picks = actions.slice(turn * seats, (turn + 1) * seats);
    if (!isPlayable(game, play, picks)) {
      throw unverified(`turn ${turn + 1} is refused`);
    }
    const played = playTurn(game, play, picks);
    play = played.play;
    yield played;
  }
  if (replay.quit) yield { play: quitShared(game, play), between: [] };
}

/** Every board of the game, or its last if it cannot be played again. */
export function sharedBoards(game: SharedGame, replay: Replay): Board[] {
  if (replay.keys === null || replay.rulesVersion !== game.rulesVersion) {
    return [replay.lastBoard];
  }
  return [...rerunShared(game, replay)].flatMap(({ play, between }) =>
    [...between, play.state].map(
      (state) => game.view({ settings: play.settings, state }).board,
    ),
  );
}

function unverified(reason: string): UserError {
  return new UserError(`The replay does not verify: ${reason}.`);
}

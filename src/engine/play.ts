import { text } from "../base/text.js";
import { type Action, controlFor, controlForKey, GO } from "./controls.js";
import type { Dice, Game, Position, Progress, Turn } from "./game.js";
import { freshSeed, Random, type RandomState } from "./random.js";
import { isRefusal, type Refusal, refuse } from "./refusal.js";

/** One game from its start to now, as JSON. */
export interface Play<Settings = unknown> extends Position<Settings, unknown> {
  readonly game: string;
  readonly rulesVersion: number;
  readonly seed: string;
  readonly layout: RandomState;
  readonly luck: RandomState;
  /** A key for each action so far; null once there are too many to keep. */
  readonly keys: string | null;
  readonly quit: boolean;
}

/** What games for one player and for several have in common. */
export interface Playable<Standing extends Progress = Progress>
  extends Pick<Game, "rulesVersion" | "start" | "view"> {
  readonly id: string;
  progress(position: Position<unknown, unknown>): Standing;
}

export interface Played extends Omit<Turn<unknown>, "state"> {
  readonly play: Play;
}

/** Every press saves the keys again, so this bounds what a press costs. */
export const MAX_KEYS = 5000;

const LUCK_MARK = "~";

/** Seeds made with the same `layouts` part give the same layouts. */
export function splitSeed(layouts: string, luck: string): string {
  return `${layouts}${LUCK_MARK}${luck}`;
}

export function startPlay<Settings>(
  game: Playable,
  settings: Settings,
  seed: string,
): Play<Settings> {
  const dice: Dice = {
    layout: Random.fromSeed(`layout:${seed.split(LUCK_MARK)[0]}`),
    luck: Random.fromSeed(`luck:${seed}`),
  };
  const state = game.start(settings, dice);
  return {
    game: game.id,
    rulesVersion: game.rulesVersion,
    seed,
    settings,
    state,
    layout: dice.layout.state,
    luck: dice.luck.state,
    keys: "",
    quit: false,
  };
}

export function progressOf<Standing extends Progress>(
  game: Playable<Standing>,
  play: Play,
): Standing {
  const progress = game.progress(play);
  if (!play.quit) return progress;
  return { ...progress, status: "lost", ending: text("play.quit") };
}

export function isOver(game: Playable, play: Play): boolean {
  return progressOf(game, play).status !== "playing";
}

export function quitPlay<Settings>(
  game: Playable,
  play: Play<Settings>,
): Play<Settings> {
  return isOver(game, play) ? play : { ...play, quit: true };
}

export function act(game: Game, play: Play, action: Action): Played | Refusal {
  if (isOver(game, play)) return refuse("play.over");
  const control = controlFor(game.controls, action);
  if (!control) return refuse("play.unknown-move");
  const dice = { layout: new Random(play.layout), luck: new Random(play.luck) };
  const turn = game.step(play, action, dice);
  if (isRefusal(turn)) return turn;
  const { keys } = play;
  const recorded = keys !== null && keys.length < MAX_KEYS;
  const next: Play = {
    ...play,
    state: turn.state,
    layout: dice.layout.state,
    luck: dice.luck.state,
    keys: recorded ? keys + control.key : null,
  };
  return { play: next, events: turn.events, between: turn.between };
}

export function actOnKey(
  game: Game,
  play: Play,
  key: string,
): Played | Refusal {
  const control = controlForKey(game.controls, key);
  if (control) return act(game, play, control.action);
  const keys = game.controls.map((each) => each.key).sort();
  return refuse("play.unknown-key", { keys: keys.join(" ") });
}

export function seedFor(game: Game): string {
  const seed = freshSeed();
  return (game.kind === "puzzle" && game.puzzles.markSeed?.(seed)) || seed;
}

/** Leaving the opening splash screen is no move. */
export function hasMoved({ keys }: Play): boolean {
  return keys !== "" && keys !== GO.key;
}

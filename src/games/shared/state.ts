import type { Status } from "../../engine/game.js";
import type { SharedProgress, TurnReport } from "../../engine/shared-game.js";
import type { Field } from "./field.js";
import { STRAGGLERS, type Terms } from "./tuning.js";

export interface State {
  readonly field: Field;
  readonly wave: number;
  /** Turns played so far. */
  readonly turns: number;
  /** By seat. */
  readonly scores: readonly number[];
  readonly wrecked: number;
  readonly lives: number | null;
  readonly report: TurnReport | null;
}

export function isCleared({ robots }: Field): boolean {
  return robots.length <= STRAGGLERS;
}

export function statusOf(terms: Terms, state: State): Status {
  if (state.lives === 0) return "lost";
  const finished =
    state.turns >= terms.lastTurn || wavesCleared(state) >= terms.lastWave;
  return finished ? "won" : "playing";
}

export function progress(terms: Terms, state: State): SharedProgress {
  const { wave, turns, scores, wrecked, lives, report } = state;
  return {
    status: statusOf(terms, state),
    level: wave,
    cleared: wavesCleared(state),
    score: terms.allied
      ? scores.reduce((sum, score) => sum + score)
      : Math.max(...scores),
    wrecked,
    turns,
    scores,
    lives,
    report,
  };
}

/** A game that ends as a wave is cleared keeps that wave's last board. */
function wavesCleared({ field, wave }: State): number {
  return isCleared(field) ? wave : wave - 1;
}

import type { Control } from "./controls.js";
import type { Game } from "./game.js";
import { isMove } from "./grid.js";
import { act, type Play, progressOf } from "./play.js";
import { isRefusal } from "./refusal.js";

/** What a player who can't see the board must be warned of. */
export interface Peril {
  /** Whether these lose the game for sure, or only put a life at risk. */
  readonly certain: boolean;
  readonly controls: readonly Control[];
}

/** Tries each step and the stay, unless the game says what chance may do. */
export function perilOf(game: Game, play: Play): Peril {
  const risks = game.risks?.(play);
  const controls = game.controls.filter(({ action }) => {
    if (risks) return risks.includes(action);
    if (!isMove(action)) return false;
    const played = act(game, play, action);
    if (isRefusal(played)) return false;
    return progressOf(game, played.play).status === "lost";
  });
  return { certain: !risks, controls };
}

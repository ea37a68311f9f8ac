import { text } from "../base/text.js";
import { controlForKey } from "../engine/controls.js";
import type { Game, Progress } from "../engine/game.js";
import type { Play } from "../engine/play.js";
import { Match, type MatchResult } from "../match.js";
import { english } from "../text/say.js";
import { QUIT } from "./keys.js";
import { HINT_KEY, quitKeyOf } from "./prompts.js";

export const NOTHING: MatchResult = {
  refused: null,
  events: [],
  alarming: false,
};

/** A match, and what the terminal adds to one: quitting, and a hint's cost. */
export class Sitting {
  readonly match: Match;
  readonly game: Game;
  readonly #ranked: boolean;
  /** As in Discord, points are banked whenever a level is cleared. */
  #banked: Progress;
  #hint: "untaken" | "offered" | "taken" = "untaken";

  constructor(match: Match, ranked: boolean) {
    this.match = match;
    this.game = Match.inspect(match).game;
    this.#ranked = ranked;
    this.#banked = this.game.progress(this.play);
  }

  get play(): Play {
    return Match.inspect(this.match).play;
  }

  get isLive(): boolean {
    return this.match.status === "playing";
  }

  get isOnSplash(): boolean {
    return this.isLive && this.game.view(this.play).card !== undefined;
  }

  get beforeHint(): Progress | undefined {
    return this.#hint === "taken" ? this.#banked : undefined;
  }

  quitsOn(key: string): boolean {
    return [QUIT, quitKeyOf(this.game)].includes(key.toLowerCase());
  }

  hintsOn(key: string): boolean {
    return key.toLowerCase() === HINT_KEY;
  }

  press(key: string): MatchResult {
    if (this.#hint === "offered") this.#hint = "untaken";
    if (this.quitsOn(key)) {
      this.match.quit();
      return NOTHING;
    }
    const result = this.match.press(key);
    const progress = this.game.progress(this.play);
    if (this.#hint !== "taken" && progress.cleared > this.#banked.cleared)
      this.#banked = progress;
    return result;
  }

  /** A ranked game's first hint has to be asked for twice. */
  hint(): MatchResult {
    return { ...NOTHING, events: [this.#hintOrItsCost()] };
  }

  #hintOrItsCost(): string {
    if (this.game.hint && this.#ranked && this.#hint === "untaken") {
      this.#hint = "offered";
      return (
        `A hint ends ranking: you keep ${this.#banked.score} of ` +
        `${this.match.score} points. Press ${HINT_KEY} again for it.`
      );
    }
    const hint = this.match.hint();
    const control = hint && controlForKey(this.game.controls, hint.key);
    if (!control) return english(text("play.no-hints"));
    this.#hint = "taken";
    return `Try ${hint.key} (${english(text(control.label))}): ${hint.reason}.`;
  }
}

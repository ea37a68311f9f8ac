import { text } from "../base/text.js";
import { controlForKey } from "../engine/controls.js";
import type { Game, Progress } from "../engine/game.js";
import type { Play } from "../engine/play.js";
import { Match, type MatchResult } from "../match.js";
import { tuneOf } from "../sound/soundtrack.js";
import { english } from "../text/say.js";
import { QUIT } from "./keys.js";
import { HINT_KEY, quitKeyOf } from "./prompts.js";
import type { Speaker } from "./speaker.js";

export const NOTHING: MatchResult = {
  refused: null,
  events: [],
  alarming: false,
};

export interface Terms {
  readonly ranked: boolean;
  readonly speaker?: Speaker;
  readonly notice?: string;
}

/** A match, and what the terminal adds: quitting, sound and a hint's cost. */
export class Sitting {
  readonly match: Match;
  readonly game: Game;
  readonly #ranked: boolean;
  readonly #speaker: Speaker | undefined;
  /** To show with the first board. */
  readonly notice: string;
  /** As in Discord, points are banked whenever a level is cleared. */
  #banked: Progress;
  #hint: "untaken" | "offered" | "taken" = "untaken";

  constructor(match: Match, { ranked, speaker, notice = "" }: Terms) {
    this.match = match;
    this.game = Match.inspect(match).game;
    this.#ranked = ranked;
    this.#speaker = speaker;
    this.notice = notice;
    this.#banked = this.game.progress(this.play);
    speaker?.setTune(tuneOf(this.play));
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
    if (result.refused) return result;
    const { play, events } = Match.inspect(this.match);
    this.#speaker?.playEffects(events.map(({ kind }) => kind));
    this.#speaker?.setTune(tuneOf(play));
    const progress = this.game.progress(play);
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
      const { score } = this.match;
      const cost =
        score === 0
          ? "A hint makes this game unranked."
          : `A hint ends ranking: you keep ${this.#banked.score} of ${score} ` +
            "points.";
      return `${cost} Press ${HINT_KEY} again for it.`;
    }
    const hint = this.match.hint();
    const control = hint && controlForKey(this.game.controls, hint.key);
    if (!control) return english(text("play.no-hints"));
    this.#hint = "taken";
    return `Try ${hint.key} (${english(text(control.label))}): ${hint.reason}.`;
  }
}

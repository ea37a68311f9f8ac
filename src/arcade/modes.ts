// All that differs from one slot to another. Other code asks the mode.

import { type Text, type TextKey, text, type Word } from "../base/text.js";
import { type Game, titleOf } from "../engine/game.js";
import { GAMES } from "../games/index.js";
import { robots } from "../games/robots/index.js";
import {
  DAILY_LEVELS,
  DAILY_VARIANT,
  SPRINT_VARIANT,
} from "../games/robots/rules.js";
import type { RankMode } from "../store/store.js";
import { HOUR_MS, type Period } from "./calendar.js";

/** A member has one session in each slot. Slots are stored: rename none. */
export type Slot = Word;

export interface Tables {
  readonly wins: "high" | "low";
  /** Who is first of two with the same result. */
  readonly ties: "arrival" | "name";
  /** How a result meets the member's row, in the table of each period. */
  readonly periods: Readonly<Record<Period, RankMode>>;
  /** The table that a last screen and `/leaderboard` show. */
  readonly usual: Period;
}

/** Everyone meets the same layouts, with luck of their own. */
export interface Contest {
  readonly tries: number;
  readonly levels: number;
  /** Its games end then, and its replays open. */
  closesAt(dayEndsAt: number): number;
  /** Names one round of it, given the `date`. */
  readonly title: TextKey;
}

export interface Mode {
  readonly slot: Slot;
  readonly name: Text;
  /** The slash command that starts it. */
  readonly command?: string;
  /** Without one, each start brings its own. */
  readonly game?: Game;
  /** Without one, the server's difficulty or the member's choice decides. */
  readonly variant?: string;
  /** Without them, it is unranked. */
  readonly tables?: Tables;
  readonly contest?: Contest;
  readonly hints: boolean;
  /** Whether only its player sees it, whatever the server has set. */
  readonly hidden: boolean;
  /** Whether finishing it adds a day to the streaks. */
  readonly streaks: boolean;
  /** What its last screen offers: a new game, the same again, or to share. */
  readonly sequel: "new" | "same" | "share";
}

const BY_SCORE: Tables = {
  wins: "high",
  ties: "arrival",
  periods: { today: "best", week: "best", all: "best" },
  usual: "all",
};

const BY_TIME: Tables = { ...BY_SCORE, wins: "low", ties: "name" };

const OPEN = { hints: true, hidden: false, streaks: false } as const;

function usualMode(game: Game): Mode {
  return {
    ...OPEN,
    slot: game.id,
    name: titleOf(game),
    command: game.id,
    game,
    tables: game.kind === "puzzle" ? BY_TIME : BY_SCORE,
    sequel: "new",
  };
}

export const SPRINT: Mode = {
  ...usualMode(robots),
  slot: "sprint",
  name: text("mode.sprint"),
  command: "robots mode:sprint",
  variant: SPRINT_VARIANT,
};

export const DAILY: Mode = {
  slot: "daily",
  name: text("mode.daily"),
  command: "daily",
  game: robots,
  variant: DAILY_VARIANT,
  tables: {
    ...BY_SCORE,
    periods: { today: "best", week: "sum", all: "sum" },
    usual: "today",
  },
  contest: {
    tries: 1,
    levels: DAILY_LEVELS,
    // A game begun just before midnight has an hour to finish.
    closesAt: (dayEndsAt) => dayEndsAt + HOUR_MS,
    title: "daily.title",
  },
  hints: false,
  hidden: true,
  streaks: true,
  sequel: "share",
};

/** Someone's finished game again. Its own slot spares a ranked game. */
export const PRACTICE: Mode = {
  ...OPEN,
  slot: "practice",
  name: text("mode.practice"),
  sequel: "same",
};

export const MODES: readonly Mode[] = [
  ...GAMES.map(usualMode),
  SPRINT,
  DAILY,
  PRACTICE,
];

export const SLOTS: readonly Slot[] = MODES.map(({ slot }) => slot);
export const RANKED_SLOTS: readonly Slot[] = SLOTS.filter(
  (slot) => modeOf(slot).tables,
);

/** What a game's `mode` option takes for no special mode. */
export const USUAL_MODE = "normal";

/** The modes that a game's own command offers beside the usual one. */
export function sideModesOf(game: Game): Mode[] {
  return MODES.filter(
    (mode) => mode.game === game && mode.variant && !mode.contest,
  );
}

export function findMode(slot: string): Mode | undefined {
  return MODES.find((mode) => mode.slot === slot);
}

export function modeOf(slot: string): Mode {
  const mode = findMode(slot);
  if (!mode) throw new Error(`There is no mode ${slot}`);
  return mode;
}

// All that differs from one slot to another. Other code asks the mode.

import { type KeyPrefix, type Text, text, type Word } from "../base/text.js";
import { type Game, titleOf } from "../engine/game.js";
import type { SharedGame } from "../engine/shared-game.js";
import { GAMES } from "../games/index.js";
import { robots } from "../games/robots/index.js";
import {
  DAILY_LEVELS,
  DAILY_VARIANT,
  SPRINT_VARIANT,
} from "../games/robots/rules.js";
import { coop, duel } from "../games/shared/index.js";
import type { RankMode } from "../store/store.js";
import { DAY_MS, HOUR_MS, type Period, WEEK_DAYS } from "./calendar.js";

/** A member has one session in each slot. Slots are stored: rename none. */
export type Slot = Word;

export interface Order {
  readonly wins: "high" | "low";
  /** Who is first of two with the same result. */
  readonly ties: "arrival" | "name";
}

export interface Tables extends Order {
  /** The periods that have a table, and how a result meets a row there. */
  readonly periods: Readonly<Partial<Record<Period, RankMode>>>;
  /** The table that a last screen and `/leaderboard` show. */
  readonly usual: Period;
}

/** Everyone meets the same layouts, with luck of their own, in rounds. */
export type Contest = Daily | Hosted;

/** The catalogue has a `title`, `used`, `closed` and so on under each. */
type ContestWords = KeyPrefix<".replay-closed">;

/** Each day of the server's calendar is a round. */
interface Daily {
  readonly rounds: "calendar";
  readonly words: ContestWords;
  readonly tries: number;
  readonly levels: number;
  /** Its games end then, and its replays open. */
  closesAt(dayEndsAt: number): number;
}

/** Someone opens each round, and gives it its game, its tries and its close. */
interface Hosted {
  readonly rounds: "hosted";
  readonly words: ContestWords & KeyPrefix<".none">;
  /** How many of the latest rounds can be looked up. */
  readonly listed: number;
  /** Milliseconds from a round's close. Without it, as long as it is listed. */
  readonly keptFor?: number;
}

export interface Mode {
  readonly slot: Slot;
  readonly name: Text;
  /** The slash command that starts it. */
  readonly command?: string;
  /** Without it or `shared`, each start brings its own. */
  readonly game?: Game;
  /** Played in a room, by several members, and so never in a session. */
  readonly shared?: SharedGame;
  /** Without one, the server's difficulty or the member's choice decides. */
  readonly variant?: string;
  /** Without them it is unranked, unless its rounds bring their own. */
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

/** A hosted round's table, by the kind of game that is played in it. */
export const ROUND_ORDERS: Readonly<Record<Game["kind"], Order>> = {
  scored: { wins: "high", ties: "arrival" },
  puzzle: { wins: "low", ties: "arrival" },
};

const CONTESTED = { hints: false, hidden: true, sequel: "share" } as const;
const BY_RATING: Tables = { ...BY_SCORE, periods: { all: "set" } };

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

/** A game begun just before midnight has this long to finish. */
export const DAILY_GRACE_MS: number = HOUR_MS;

export const DAILY: Mode = {
  ...CONTESTED,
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
    rounds: "calendar",
    words: "daily",
    tries: 1,
    levels: DAILY_LEVELS,
    closesAt: (dayEndsAt) => dayEndsAt + DAILY_GRACE_MS,
  },
  streaks: true,
};

export const CHALLENGE_MS: number = DAY_MS;
export const CHALLENGE_KEPT_MS: number = WEEK_DAYS * DAY_MS;

export const CHALLENGE: Mode = {
  ...CONTESTED,
  slot: "challenge",
  name: text("mode.challenge"),
  contest: {
    rounds: "hosted",
    words: "challenge",
    listed: 1,
    keptFor: CHALLENGE_KEPT_MS,
  },
  streaks: false,
};

export const EVENT: Mode = {
  ...CONTESTED,
  slot: "event",
  name: text("mode.event"),
  command: "event",
  contest: { rounds: "hosted", words: "event", listed: 100 },
  streaks: false,
};

/** The modes whose game and rules a hosted round may borrow. */
export const CONTEST_GAMES: readonly Slot[] = [SPRINT.slot, "maze", "roundup"];

/** Someone's finished game again. Its own slot spares a ranked game. */
export const PRACTICE: Mode = {
  ...OPEN,
  slot: "practice",
  name: text("mode.practice"),
  sequel: "same",
};

/** A room has no difficulty, so each of its modes has one leaderboard. */
export const ROOM_VARIANT = "shared";

function roomMode(game: SharedGame, tables: Tables): Mode {
  return {
    ...OPEN,
    slot: game.id,
    name: text(`${game.id}.title`),
    command: game.id,
    shared: game,
    variant: ROOM_VARIANT,
    tables,
    hints: false,
    sequel: "new",
  };
}

export const MODES: readonly Mode[] = [
  ...GAMES.map(usualMode),
  SPRINT,
  DAILY,
  PRACTICE,
  CHALLENGE,
  EVENT,
  roomMode(duel, BY_RATING),
  roomMode(coop, BY_SCORE),
];

export const SLOTS: readonly Slot[] = MODES.map(({ slot }) => slot);
/** Those in which a member may have a session. */
export const SOLO_SLOTS: readonly Slot[] = SLOTS.filter(
  (slot) => !modeOf(slot).shared,
);
export const RANKED_SLOTS: readonly Slot[] = SLOTS.filter((slot) =>
  isRanked(modeOf(slot)),
);

/** What a game's `mode` option takes for no special mode. */
export const USUAL_MODE = "normal";

/** The modes that a game's own command offers beside the usual one. */
export function sideModesOf(game: Game): Mode[] {
  return MODES.filter(
    (mode) => mode.game === game && mode.variant && !mode.contest,
  );
}

export function isRanked({ tables, contest }: Mode): boolean {
  return tables !== undefined || contest !== undefined;
}

export function isHosted(slot: Slot): boolean {
  return findMode(slot)?.contest?.rounds === "hosted";
}

export function hostingOf(slot: Slot): Hosted {
  const { contest } = modeOf(slot);
  if (contest?.rounds !== "hosted") throw new Error(`Nobody hosts ${slot}`);
  return contest;
}

export function findMode(slot: string): Mode | undefined {
  return MODES.find((mode) => mode.slot === slot);
}

export function modeOf(slot: string): Mode {
  const mode = findMode(slot);
  if (!mode) throw new Error(`There is no mode ${slot}`);
  return mode;
}

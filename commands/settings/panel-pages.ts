import { MAX_UPLOADS } from "../../src/arcade/puzzles/uploads.js";
import {
  difficultyOf,
  MAX_CHANNELS,
} from "../../src/arcade/servers/settings.js";
import type { ServerSettings } from "../../src/arcade/shapes.js";
import {
  lines,
  type Text,
  text,
  type Value,
  word,
} from "../../src/base/text.js";
import { makeButtonId } from "../../src/discord/button-id.js";
import {
  AUTO,
  CODES,
  nameOfLocale,
} from "../../src/discord/language-option.js";
import { markdown, small } from "../../src/discord/markdown.js";
import {
  type Content,
  MAX_CONTENT,
  type SelectMenu,
} from "../../src/discord/screen.js";
import { DEFAULT_STYLE, STYLES } from "../../src/engine/board.js";
import { DIFFICULTIES } from "../../src/engine/difficulty.js";
import { type Game, titleOf } from "../../src/engine/game.js";
import { GAMES } from "../../src/games/index.js";
import type { Language } from "../../src/text/catalogue.js";
import { announceLine, NEWS_CHANNELS } from "./announce.js";
import { championLine } from "./champion.js";
import { eventLine } from "./events.js";
import { languageLine } from "./language.js";
import { boardsLine, channelsLine, difficultyLine, viewLine } from "./lines.js";
import type { PanelState } from "./panel-state.js";
import { GAME_CHANNELS, VISIBILITIES } from "./places.js";
import { timezoneLine } from "./timezone.js";

// Lays out the settings panel. Each control's id names its page and itself.

export const PANEL = "panel";
export const PAGES = ["start", "games", "boards", "gatherings"] as const;
export type PanelPage = (typeof PAGES)[number];

/** Makes the id of a control on the page that is being drawn. */
type IdOf = (control: string) => string;

const TABS = { games: "🎮", boards: "🖼️", gatherings: "📣" } as const;

/**
 * Discord's client keeps showing a pick until its menu's id changes, so each
 * drawing has its own `nonce`. `notice` says what came of the last change.
 */
export function panelScreen(
  state: PanelState,
  page: PanelPage,
  nonce: string,
  language: Language,
  notice?: Text,
): Content {
  const idOf: IdOf = (control) => makeButtonId(PANEL, page, control, nonce);
  const tabs = Object.entries(TABS).map(([tab, emoji]) => ({
    id: makeButtonId(PANEL, tab, "open", nonce),
    emoji,
    label: text(`panel.tab.${tab as keyof typeof TABS}`),
    tone: tab === page ? ("primary" as const) : undefined,
  }));
  const { menus, buttons = [] } = CONTROLS[page](state, idOf);
  const body =
    page === "start"
      ? lines(text("panel.steps"), notice)
      : fitted(state, language, notice);
  return { text: body, menus, buttons: [...buttons, tabs] };
}

const CONTROLS: Readonly<
  Record<
    PanelPage,
    (state: PanelState, idOf: IdOf) => Pick<Content, "menus" | "buttons">
  >
> = {
  start: (state, idOf) => ({
    menus: [channelsMenu(state, idOf), announceMenu(state, idOf)],
    buttons: [
      [{ id: idOf("menu"), emoji: "📌", label: text("panel.post-menu") }],
    ],
  }),
  games: ({ settings }, idOf) => ({
    menus: GAMES.map((game) => difficultyMenu(settings, game, idOf)),
    buttons: [
      [{ id: idOf("menu"), emoji: "📌", label: text("panel.post-menu") }],
    ],
  }),
  boards: (state, idOf) => ({
    menus: [channelsMenu(state, idOf), ...boardMenus(state.settings, idOf)],
  }),
  gatherings: (state, idOf) => ({
    menus: [announceMenu(state, idOf), championMenu(state, idOf)],
    buttons: [
      [
        {
          id: idOf("champion-offer"),
          emoji: "👑",
          label: text("panel.champion"),
        },
        {
          id: idOf("timezone-form"),
          emoji: "🕛",
          label: text("panel.timezone"),
        },
        {
          id: idOf(state.event ? "end-event" : "event-form"),
          emoji: "🏁",
          label: text(state.event ? "event.yes-end" : "mode.event"),
        },
      ],
    ],
  }),
};

function difficultyMenu(
  settings: ServerSettings,
  game: Game,
  idOf: IdOf,
): SelectMenu {
  const named = (value: Value): Text =>
    text("panel.difficulty", { game: titleOf(game), value });
  return {
    id: idOf(game.id),
    // It shows when no choice is selected, which is under custom rules.
    prompt: named(word("custom")),
    choices: DIFFICULTIES.map((value) => ({ name: named(word(value)), value })),
    selected: difficultyOf(settings, game),
  };
}

function boardMenus(
  { privateBoards, style = DEFAULT_STYLE, locale = AUTO }: ServerSettings,
  idOf: IdOf,
): SelectMenu[] {
  const menu = (
    control: "boards" | "view" | "language",
    selected: string,
    values: readonly (readonly [string, Value])[],
  ): SelectMenu => ({
    id: idOf(control),
    prompt: text(`command.settings.${control}`),
    choices: values.map(([value, name]) => ({
      name: text(`panel.choice.${control}`, { value: name }),
      value,
    })),
    selected,
  });
  return [
    menu(
      "boards",
      privateBoards ? "private" : "public",
      VISIBILITIES.map((it) => [it, word(it)]),
    ),
    menu(
      "view",
      style,
      STYLES.map((it) => [it, word(it)]),
    ),
    menu("language", locale, [
      [AUTO, text("language.auto")],
      ...CODES.map((it) => [it, nameOfLocale(it)] as const),
    ]),
  ];
}

function channelsMenu(state: PanelState, idOf: IdOf): SelectMenu {
  return {
    id: idOf("channels"),
    prompt: text("panel.channels"),
    channelTypes: GAME_CHANNELS,
    selectedIds: existing(state, state.settings.channels),
    most: MAX_CHANNELS,
  };
}

function announceMenu(state: PanelState, idOf: IdOf): SelectMenu {
  return {
    id: idOf("announce"),
    prompt: text("panel.announce"),
    channelTypes: NEWS_CHANNELS,
    selectedIds: existing(state, [state.announcements.audience?.channel]),
    most: 1,
  };
}

function championMenu(state: PanelState, idOf: IdOf): SelectMenu {
  return {
    id: idOf("champion"),
    prompt: text("panel.role"),
    selectedIds: existing(state, [state.champion.grant?.role]),
    most: 1,
  };
}

function existing(
  { gone }: PanelState,
  ids: readonly (string | undefined)[],
): string[] {
  return ids
    .filter((id) => id !== undefined)
    .filter((id) => !gone.includes(id));
}

/** The channels give way, as the one part that can be of any length. */
function fitted(
  state: PanelState,
  language: Language,
  notice: Text | undefined,
): Text {
  let most = state.settings.channels.length;
  const whole = (): Text => lines(summary(state, most), notice);
  while (most > 1 && markdown(language, whole()).length > MAX_CONTENT) most--;
  return whole();
}

function summary(state: PanelState, mostChannels: number): Text {
  const { settings, announcements, champion, gone, ownMazes: own } = state;
  const channels = existing(state, settings.channels);
  const count = settings.channels.length - channels.length;
  const isGone = (id: string | undefined): boolean => gone.includes(id ?? "");
  return lines(
    ...GAMES.map((game) => difficultyLine(settings, game)),
    (count === 0 || channels.length > 0) &&
      channelsLine({ ...settings, channels }, mostChannels),
    count > 0 && text("panel.channels-gone", { count }),
    boardsLine(settings),
    viewLine(settings),
    languageLine(settings),
    text("settings.own-mazes", { own, most: MAX_UPLOADS }),
    timezoneLine(state.calendar, state.now),
    eventLine(state.event),
    isGone(announcements.audience?.channel)
      ? text("panel.announce-gone")
      : announceLine(announcements),
    isGone(champion.grant?.role)
      ? text("panel.role-gone")
      : championLine(champion),
    small(text("settings.guide")),
  );
}

import { WEEK_DAYS } from "../../src/arcade/calendar.js";
import {
  MAX_EVENT_DAYS,
  MAX_EVENT_TRIES,
  MAX_TYPED_EVENT_NAME,
  USUAL_EVENT_TRIES,
} from "../../src/arcade/contests/events.js";
import { CONTEST_GAMES, SPRINT } from "../../src/arcade/modes.js";
import { readCalendar } from "../../src/arcade/servers/timezone.js";
import { UTC } from "../../src/arcade/zones.js";
import { Refused } from "../../src/base/errors.js";
import { lines, markup, spaced, text, word } from "../../src/base/text.js";
import {
  makeButtonId,
  parseWord,
  unknownButton,
} from "../../src/discord/button-id.js";
import type { Request } from "../../src/discord/request.js";
import type {
  Choice,
  Content,
  Form,
  FormField,
  Reply,
} from "../../src/discord/screen.js";
import type { Subcommand } from "../../src/discord/subcommands.js";
import { GAMES } from "../../src/games/index.js";
import { announce } from "./announce.js";
import { champion } from "./champion.js";
import { endEarly, event } from "./events.js";
import { language } from "./language.js";
import { menu } from "./menu.js";
import { PAGES, PANEL, type PanelPage, panelScreen } from "./panel-pages.js";
import { isUntouched, readPanel } from "./panel-state.js";
import { boards, channels, view } from "./places.js";
import { difficulty } from "./rules.js";
import { timezone } from "./timezone.js";

// `/settings show`. Each control runs the subcommand of the same name.

/** Makes a change, and gives the subcommand's answer if it has one. */
type PanelControl = (request: Request) => Promise<Reply | undefined>;

const CONTROLS: Readonly<Record<string, PanelControl>> = {
  open: async () => undefined,
  ...Object.fromEntries(
    GAMES.map(({ id }) => [
      id,
      (request: Request) =>
        difficulty.execute(
          request.withOptions({ game: id, level: request.picked }),
        ),
    ]),
  ),
  channels: changeChannels,
  boards: withPick(boards, "visibility"),
  view: withPick(view, "style"),
  language: withPick(language, "language"),
  announce: withPick(announce, "channel"),
  champion: withPick(champion, "role"),
  "champion-offer": champion.execute,
  "end-event": endEarly.execute,
  // A form's fields are these subcommands' options.
  timezone: timezone.execute,
  event: event.execute,
};

export const show: Subcommand = {
  name: "show",
  description: text("command.settings.show"),
  buttonKind: PANEL,
  async execute(request) {
    return {
      delivery: "private",
      needsNoWorker: true,
      async run() {
        const state = await readPanel(request);
        return panelScreen(
          state,
          isUntouched(state) ? "start" : "games",
          request.id,
          request.language,
        );
      },
    };
  },
  async confirmed(request, [named, name = ""]) {
    const page = parseWord(named, PAGES);
    const idOf = (control: string): string =>
      makeButtonId(PANEL, page, control);
    if (name === "menu") return menu.execute(request);
    if (name === "timezone-form")
      return timezoneForm(request, idOf("timezone"));
    if (name === "event-form") return eventForm(idOf("event"));
    const control = Object.hasOwn(CONTROLS, name) && CONTROLS[name];
    if (!control) throw unknownButton();
    return {
      delivery: "update",
      needsNoWorker: true,
      run: () => changeAndRedraw(request, page, control),
    };
  },
};

/** A question, such as whether to give a role, follows as its own message. */
async function changeAndRedraw(
  request: Request,
  page: PanelPage,
  control: PanelControl,
): Promise<Content> {
  const answer = await control(request)
    .then((reply) => (reply && "run" in reply ? reply.run() : reply))
    .catch((error: unknown): Content => {
      if (error instanceof Refused) return { text: spaced("⚠️", error.text) };
      throw error;
    });
  const question = answer?.buttons && answer;
  const { id, language } = request;
  const notice =
    answer && !question ? lines(markup("\u200b"), answer.text) : undefined;
  return {
    ...panelScreen(await readPanel(request), page, id, language, notice),
    followUp: question && { ...question, delivery: "private" },
  };
}

function withPick({ execute }: Subcommand, option: string): PanelControl {
  return (request) =>
    execute(request.withOptions({ [option]: request.picks[0] }));
}

/** Changes only what this admin did, so a stale panel undoes no other's. */
async function changeChannels(request: Request): Promise<undefined> {
  const { picks, preselected } = request;
  const { settings, gone } = await readPanel(request);
  const isDropped = (id: string): boolean =>
    gone.includes(id) || (preselected.includes(id) && !picks.includes(id));
  const changes = [
    ...settings.channels
      .filter(isDropped)
      .map((channel) => ({ action: "remove", channel })),
    ...picks
      .filter((id) => !preselected.includes(id))
      .map((channel) => ({ action: "add", channel })),
  ];
  for (const change of changes)
    await channels.execute(request.withOptions(change));
  return undefined;
}

async function timezoneForm(
  { arcade, caller }: Request,
  id: string,
): Promise<Form> {
  const value = (await readCalendar(arcade, caller.scope))?.at(-1)?.zone ?? UTC;
  const label = text("panel.timezone");
  return {
    id,
    title: label,
    fields: [
      { name: "zone", label, description: text("option.timezone.zone"), value },
    ],
  };
}

function eventForm(id: string): Form {
  const field = (name: "name" | "game" | "days" | "tries"): FormField => ({
    name,
    label: text(`panel.field.${name}`),
    description: text(`option.event.${name}`),
  });
  const upTo = (most: number): Choice[] =>
    Array.from({ length: most }, (_, at) => ({
      name: at + 1,
      value: String(at + 1),
    }));
  return {
    id,
    title: text("mode.event"),
    fields: [
      { ...field("name"), longest: MAX_TYPED_EVENT_NAME },
      {
        ...field("game"),
        choices: CONTEST_GAMES.map((value) => ({ name: word(value), value })),
        value: SPRINT.slot,
      },
      {
        ...field("days"),
        choices: upTo(MAX_EVENT_DAYS),
        value: String(WEEK_DAYS),
      },
      {
        ...field("tries"),
        choices: upTo(MAX_EVENT_TRIES),
        value: String(USUAL_EVENT_TRIES),
      },
    ],
  };
}

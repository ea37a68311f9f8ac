import {
  isPast,
  locate,
  type Period,
  type Span,
} from "../../arcade/calendar.js";
import { modeOf, type Slot } from "../../arcade/modes.js";
import { scoredTables } from "../../arcade/results/history.js";
import {
  type Entry,
  leaderboardId,
  readTable,
  tableOf,
} from "../../arcade/results/scores.js";
import { refreshName } from "../../arcade/servers/names.js";
import { readCalendar } from "../../arcade/servers/timezone.js";
import { facts, lines, type Text, text } from "../../base/text.js";
import type { Page } from "../../store/store.js";
import { makeButtonId } from "../button-id.js";
import { bold } from "../markdown.js";
import type { Request } from "../request.js";
import { type Choice, MAX_CHOICES, type Menu, type Screen } from "../screen.js";
import { detailOf, figureOf } from "./measures.js";
import {
  lastPage,
  nameOn,
  PAGE_SIZE,
  pageButtons,
  pageNote,
  rankedName,
} from "./paging.js";

export const LEADERBOARD = "lb";

export const OTHER_TABLE = "table";

export interface Ladder {
  readonly slot: Slot;
  readonly variant: string;
  readonly period: Span;
}

export function ladderTitle(slot: Slot, variant: string, brief = false): Text {
  const { name, game, variant: fixed } = modeOf(slot);
  if (fixed || game?.kind !== "scored") return name;
  return text("table.title", {
    game: name,
    rules: game.variants.describe(variant, brief),
  });
}

export async function leaderboardScreen(
  request: Request,
  wanted: Ladder,
  page: number,
): Promise<Omit<Screen, "delivery">> {
  const ladder = withKeptPeriod(wanted);
  const { slot, variant, period } = ladder;
  await refreshName(request.arcade, request.visitor);
  const [[table, lastWeek, kind], choices] = await Promise.all([
    readTables(request, ladder, page),
    tableChoices(request),
  ]);
  if (page > lastPage(table.total)) {
    return leaderboardScreen(request, ladder, lastPage(table.total));
  }
  const summed = modeOf(slot).tables?.periods[kind] === "sum";
  const [champion] = lastWeek.rows;
  const heading = {
    title: ladderTitle(slot, variant),
    period: text(`period.${period}`),
  };
  const body = lines(
    text(summed ? "table.heading-summed" : "table.heading", heading),
    ...table.rows.map((entry) => entryLine(entry, summed)),
    ownLine(table, ladder),
    champion &&
      !isPast(period) &&
      text("table.champion", {
        name: nameOn(champion),
        score: figureOf(champion),
      }),
    pageNote(page, table.total),
  );
  const what = [slot, variant, period];
  return {
    text: body,
    menus: otherTables(request, ladder, choices),
    buttons: pageButtons(
      LEADERBOARD,
      request.visitor.userId,
      page,
      table.total,
      what,
    ),
  };
}

/** A rating has no days or weeks. */
function withKeptPeriod(ladder: Ladder): Ladder {
  const { tables } = modeOf(ladder.slot);
  const hasDays = !tables || tables.periods.today;
  return hasDays ? ladder : { ...ladder, period: tables.usual };
}

/** Every table that has scores. A value is a `LeaderboardId`. */
export async function tableChoices({
  arcade,
  visitor,
}: Request): Promise<Choice[]> {
  return (await scoredTables(arcade, visitor.scope)).map(
    ({ slot, variant }) => ({
      name: ladderTitle(slot, variant, true),
      value: leaderboardId(slot, variant),
    }),
  );
}

/** The `table` option reaches any that the menu has no room for. */
function otherTables(
  { visitor }: Request,
  { slot, variant, period }: Ladder,
  all: readonly Choice[],
): Menu[] {
  const choices = all
    .filter(({ value }) => value !== leaderboardId(slot, variant))
    .slice(0, MAX_CHOICES);
  const id = makeButtonId(OTHER_TABLE, visitor.userId, period);
  return choices.length > 0
    ? [{ id, prompt: text("table.others"), choices }]
    : [];
}

/** The page with the asker's rank, last week's top row, and the page's kind. */
async function readTables(
  { arcade, visitor }: Request,
  { slot, variant, period }: Ladder,
  page: number,
): Promise<[Page<Entry>, Page<Entry>, Period]> {
  const leaderboard = leaderboardId(slot, variant);
  const calendar = await readCalendar(arcade, visitor.scope);
  const asked = locate(period, calendar, arcade.now());
  const lastWeek = locate("last-week", calendar, arcade.now());
  return Promise.all([
    readTable(arcade, visitor.scope, {
      table: tableOf(leaderboard, asked.period, asked.day),
      offset: page * PAGE_SIZE,
      limit: PAGE_SIZE,
      member: visitor.userId,
    }),
    readTable(arcade, visitor.scope, {
      table: tableOf(leaderboard, lastWeek.period, lastWeek.day),
      offset: 0,
      limit: 1,
    }),
    asked.period,
  ]);
}

function entryLine(entry: Entry, summed: boolean): Text {
  return facts(
    rankedName(entry),
    bold(figureOf(entry)),
    !summed && detailOf(entry),
  );
}

function ownLine(
  { own, total }: Page<Entry>,
  { slot, period }: Ladder,
): Text | false {
  if (own)
    return text("table.own-score", {
      rank: own.rank,
      total,
      score: figureOf(own),
    });
  if (isPast(period)) return total === 0 && text("table.was-empty");
  const { command = slot } = modeOf(slot);
  return total === 0
    ? text("table.empty", { command })
    : text("table.no-score");
}

import type { Period } from "../../arcade/calendar.js";
import { dayOf, WEEK_DAYS } from "../../arcade/calendar.js";
import type { Slot } from "../../arcade/modes.js";
import { modeOf } from "../../arcade/modes.js";
import { scoredTables } from "../../arcade/results/history.js";
import {
  type Entry,
  leaderboardId,
  readTable,
  tableOf,
} from "../../arcade/results/scores.js";
import { refreshName } from "../../arcade/servers/names.js";
import type { Text } from "../../base/text.js";
import { facts, lines, text } from "../../base/text.js";
import type { Page } from "../../store/store.js";
import { makeButtonId } from "../button-id.js";
import { bold } from "../markdown.js";
import type { Request } from "../request.js";
import type { Choice, Menu, Screen } from "../screen.js";
import { MAX_CHOICES } from "../screen.js";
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
  readonly period: Period;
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
  ladder: Ladder,
  page: number,
): Promise<Omit<Screen, "delivery">> {
  const { slot, variant, period } = ladder;
  await refreshName(request.arcade, request.visitor);
  const [[table, lastWeek], choices] = await Promise.all([
    readTables(request, ladder, page),
    tableChoices(request),
  ]);
  if (page > lastPage(table.total)) {
    return leaderboardScreen(request, ladder, lastPage(table.total));
  }
  const { tables, command = slot } = modeOf(slot);
  const summed = tables?.periods[period] === "sum";
  const [champion] = lastWeek.rows;
  const heading = {
    title: ladderTitle(slot, variant),
    period: text(`period.${period}`),
  };
  const body = lines(
    text(summed ? "table.heading-summed" : "table.heading", heading),
    ...table.rows.map((entry) => entryLine(entry, summed)),
    table.total === 0 ? text("table.empty", { command }) : ownLine(table),
    champion &&
      text("table.champion", {
        name: nameOn(champion),
        score: champion.amount,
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

/** The page with the asker's rank, and the top row of last week. */
function readTables(
  { arcade, visitor }: Request,
  { slot, variant, period }: Ladder,
  page: number,
): Promise<[Page<Entry>, Page<Entry>]> {
  const leaderboard = leaderboardId(slot, variant);
  const today = dayOf(arcade.now());
  return Promise.all([
    readTable(arcade, visitor.scope, {
      table: tableOf(leaderboard, period, today),
      offset: page * PAGE_SIZE,
      limit: PAGE_SIZE,
      member: visitor.userId,
    }),
    readTable(arcade, visitor.scope, {
      table: tableOf(leaderboard, "week", today - WEEK_DAYS),
      offset: 0,
      limit: 1,
    }),
  ]);
}

function entryLine(entry: Entry, summed: boolean): Text {
  const { amount, level } = entry;
  return facts(
    rankedName(entry),
    bold(amount),
    !summed && text("table.level", { level }),
  );
}

function ownLine({ own, total }: Page<Entry>): Text {
  if (!own) return text("table.no-score");
  return text("table.own-score", { rank: own.rank, total, score: own.amount });
}

import { dayOf, WEEK_DAYS } from "../../arcade/calendar.js";
import { DAILY, type Slot } from "../../arcade/records.js";
import {
  type Entry,
  leaderboardId,
  type Period,
  readTable,
  tableOf,
} from "../../arcade/results/scores.js";
import { gameNamed } from "../../games/index.js";
import type { Page } from "../../store/store.js";
import { plain } from "../markdown.js";
import type { Request } from "../request.js";
import { lines, type Screen } from "../screen.js";
import {
  lastPage,
  PAGE_SIZE,
  PERIOD_NAMES,
  pageButtons,
  pageNote,
  rankMark,
} from "./paging.js";

export const LEADERBOARD: string = "lb";

export interface Ladder {
  readonly slot: Slot;
  readonly variant: string;
  readonly period: Period;
}

export function ladderTitle(slot: Slot, variant: string): string {
  if (slot === DAILY) return "Daily";
  const { manual, variants } = gameNamed(slot);
  return `${manual.title}, ${variants?.describe(variant) ?? variant}`;
}

export async function leaderboardScreen(
  request: Request,
  ladder: Ladder,
  page: number,
): Promise<Omit<Screen, "delivery">> {
  const { slot, variant, period } = ladder;
  const [table, lastWeek] = await readTables(request, ladder, page);
  if (page > lastPage(table.total)) {
    return leaderboardScreen(request, ladder, lastPage(table.total));
  }
  const summed = slot === DAILY && period !== "today";
  const [champion] = lastWeek.rows;
  const text = lines(
    `🏆 **${ladderTitle(slot, variant)}** · ` +
      `${PERIOD_NAMES[period]}${summed ? ", added up" : ""}`,
    ...table.rows.map((entry) => entryLine(entry, summed)),
    table.total === 0
      ? `No scores yet. Be the first: \`/${slot}\``
      : ownLine(table),
    champion &&
      `👑 Last week's winner: ${plain(champion.name)}, with ${champion.amount}.`,
    pageNote(page, table.total),
  );
  const what = [slot, variant, period];
  return {
    text,
    buttons: pageButtons(
      LEADERBOARD,
      request.visitor.userId,
      page,
      table.total,
      what,
    ),
  };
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

function entryLine(
  { rank, name, amount, level }: Entry,
  summed: boolean,
): string {
  return (
    `${rankMark(rank)} ${plain(name)} · ` +
    `**${amount}**${summed ? "" : ` · level ${level}`}`
  );
}

function ownLine({ own, total }: Page<Entry>): string {
  if (!own) return "You have no score in this table yet.";
  return `You: rank #${own.rank} of ${total}, with ${own.amount}.`;
}

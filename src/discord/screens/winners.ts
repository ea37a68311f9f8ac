import { dayOf, WEEK_DAYS } from "../../arcade/calendar.js";
import {
  findPuzzle,
  labelOf,
  listPuzzles,
} from "../../arcade/puzzles/library.js";
import {
  type Hall,
  sliceWinners,
  type Winners,
  winnersOf,
} from "../../arcade/puzzles/winners.js";
import type { PuzzleSummary } from "../../arcade/records.js";
import type { Entry, Period } from "../../arcade/results/scores.js";
import { count } from "../../base/strings.js";
import type { Game } from "../../engine/game.js";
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

export const WINNERS: string = "win";

const LABEL_LENGTH: number = 66;

export interface Roll {
  readonly game: Game;
  /** One puzzle's name, or empty for all. */
  readonly name: string;
  readonly period: Period;
}

export function hallFor(
  { arcade, visitor }: Request,
  game: Game,
  period: Period,
): Hall {
  return {
    storage: arcade,
    scope: visitor.scope,
    game,
    period,
    day: dayOf(arcade.now()),
  };
}

export async function winnersScreen(
  request: Request,
  roll: Roll,
  page: number,
): Promise<Omit<Screen, "delivery">> {
  const { game, name, period } = roll;
  const { scope, userId } = request.visitor;
  const all = await listPuzzles(request.arcade, scope, game);
  const one = name ? findPuzzle(game, all, name) : undefined;
  const hall = hallFor(request, game, period);
  const { total, groups } = await sliceWinners(
    hall,
    one ? [one] : all,
    page * PAGE_SIZE,
    PAGE_SIZE,
  );
  if (page > lastPage(total))
    return winnersScreen(request, roll, lastPage(total));
  const text = lines(
    `🏁 **${game.manual.title} winners** · ${PERIOD_NAMES[period]}`,
    ...groups.map(groupText),
    total === 0 &&
      `No winners yet: the list is empty. Be the first: \`/${game.id}\``,
    one && (await footnotes(hall, one, userId)),
    pageNote(page, total),
  );
  const what = [game.id, one?.name ?? "", period];
  return { text, buttons: pageButtons(WINNERS, userId, page, total, what) };
}

export function puzzleLabel(puzzle: PuzzleSummary): string {
  return plain(labelOf(puzzle), LABEL_LENGTH);
}

function groupText({ puzzle, rows }: Winners): string {
  const par = puzzle.par === null ? "" : ` · par ${puzzle.par}`;
  return lines(`**${puzzleLabel(puzzle)}**${par}`, ...rows.map(entryLine));
}

function entryLine({ rank, name, amount, moves = 0 }: Entry): string {
  return (
    `${rankMark(rank)} ${plain(name)} · **${amount} s** · ` +
    `${count(moves, "move")}`
  );
}

async function footnotes(
  hall: Hall,
  puzzle: PuzzleSummary,
  userId: string,
): Promise<string> {
  const lastWeek: Hall = { ...hall, period: "week", day: hall.day - WEEK_DAYS };
  const [
    { own, total },
    {
      rows: [champion],
    },
  ] = await Promise.all([
    winnersOf(hall, puzzle, 0, 0, userId),
    winnersOf(lastWeek, puzzle, 0, 1),
  ]);
  return lines(
    own
      ? `You: rank #${own.rank} of ${total}, in ${own.amount} s.`
      : total > 0 && "You have no time in this table yet.",
    champion &&
      `👑 Last week's winner: ${plain(champion.name)}, in ${champion.amount} s.`,
  );
}

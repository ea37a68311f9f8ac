import { isPast, locate, type Span, WEEK_DAYS } from "../../arcade/calendar.js";
import { findPuzzle, labelOf } from "../../arcade/puzzles/library.js";
import {
  type Hall,
  sliceWinners,
  type Winners,
  winnersOf,
} from "../../arcade/puzzles/winners.js";
import type { Entry } from "../../arcade/results/scores.js";
import { refreshName } from "../../arcade/servers/names.js";
import { readCalendar } from "../../arcade/servers/timezone.js";
import type { PuzzleSummary } from "../../arcade/shapes.js";
import { facts, lines, type Text, text, type Value } from "../../base/text.js";
import type { PuzzleGame } from "../../engine/game.js";
import type { Language } from "../../text/catalogue.js";
import type { Languages } from "../languages.js";
import { bold, markdown } from "../markdown.js";
import { findablePuzzles } from "../puzzle-names.js";
import type { Request } from "../request.js";
import type { Screen } from "../screen.js";
import {
  lastPage,
  nameOn,
  PAGE_SIZE,
  pageButtons,
  pageNote,
  rankedName,
} from "./paging.js";

export const WINNERS = "win";

/** The rest of a message is for its heading and footnotes. */
const ROOM_FOR_GROUPS = 1700;

export interface Roll {
  readonly game: PuzzleGame;
  /** One puzzle's name, or empty for all. */
  readonly name: string;
  readonly period: Span;
}

export async function hallFor(
  { arcade, visitor }: Request,
  game: PuzzleGame,
  span: Span,
): Promise<Hall> {
  const calendar = await readCalendar(arcade, visitor.scope);
  return {
    storage: arcade,
    scope: visitor.scope,
    game,
    ...locate(span, calendar, arcade.now()),
  };
}

export async function winnersScreen(
  request: Request,
  roll: Roll,
  page: number,
): Promise<Omit<Screen, "delivery">> {
  const { game, name, period } = roll;
  const { userId } = request.visitor;
  const [all] = await Promise.all([
    findablePuzzles(request, game),
    refreshName(request.arcade, request.visitor),
  ]);
  const one = name ? findPuzzle(game, all, name) : undefined;
  const hall = await hallFor(request, game, period);
  const { total, groups } = await sliceWinners(
    hall,
    one ? [one] : all,
    page * PAGE_SIZE,
    PAGE_SIZE,
  );
  if (page > lastPage(total))
    return winnersScreen(request, roll, lastPage(total));
  const body = lines(
    text(`${game.id}.winners`, { period: text(`period.${period}`) }),
    groupsText(game, groups, request.languages),
    total === 0 &&
      (isPast(period)
        ? text("table.was-empty")
        : text("table.no-winners", { command: game.id })),
    one && !isPast(period) && (await footnotes(hall, one, userId)),
    pageNote(page, total),
  );
  const what = [game.id, one?.name ?? "", period];
  return {
    text: body,
    buttons: pageButtons(WINNERS, userId, page, total, what),
  };
}

/** Ten long names under ten long titles won't fit, so the titles give way. */
function groupsText(
  game: PuzzleGame,
  groups: readonly Winners[],
  languages: Languages,
): Text {
  const titled = lines(
    ...groups.map((it) => groupText(labelOf(game, it.puzzle), it)),
  );
  const fitsIn = (language: Language): boolean =>
    markdown(language, titled).length <= ROOM_FOR_GROUPS;
  // The table may be sent either way, and the two languages can differ.
  if (fitsIn(languages.of("public")) && fitsIn(languages.of("private")))
    return titled;
  return lines(...groups.map((it) => groupText(it.puzzle.name, it)));
}

function groupText(label: Value, { puzzle, rows }: Winners): Text {
  const { par } = puzzle;
  const heading = facts(
    bold(label),
    par !== null && text("puzzle.par", { par }),
  );
  return lines(heading, ...rows.map(entryLine));
}

function entryLine(entry: Entry): Text {
  const { amount: seconds, moves = 0 } = entry;
  return facts(
    rankedName(entry),
    bold(text("result.seconds", { seconds })),
    text("result.moves", { moves }),
  );
}

async function footnotes(
  hall: Hall,
  puzzle: PuzzleSummary,
  userId: string,
): Promise<Text> {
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
      ? text("table.own-time", { rank: own.rank, total, seconds: own.amount })
      : total > 0 && text("table.no-time"),
    champion &&
      text("table.fastest", {
        name: nameOn(champion),
        seconds: champion.amount,
      }),
  );
}

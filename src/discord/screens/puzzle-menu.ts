import { labelOf, listPuzzles } from "../../arcade/puzzles/library.js";
import { lines, spaced, type Text, text } from "../../base/text.js";
import { goalOf, type PuzzleGame } from "../../engine/game.js";
import { MOST_STARS } from "../../engine/puzzle.js";
import { makeButtonId } from "../button-id.js";
import type { Request } from "../request.js";
import {
  type Button,
  type Choice,
  type Delivery,
  MAX_CHOICES,
  type Menu,
  type Screen,
} from "../screen.js";
import { TOOL_FACES } from "./pad-buttons.js";
import {
  type Listed,
  puzzleChoice,
  RANDOM_CHOICE,
  withResults,
} from "./puzzles.js";

export const FRESH = "new";

/** A message has five rows, and the last is for buttons. */
const MENUS_A_PAGE = 4;
const PAGE: number = MENUS_A_PAGE * MAX_CHOICES;

export interface MenuPlace {
  /** Any choice of the page to show, counted from 0. */
  readonly first: number;
  /** Whether a pick starts afresh, even of the puzzle under way. */
  readonly fresh: boolean;
}

export function pageKind({ id }: PuzzleGame): string {
  return `${id}-page`;
}

export function nextKind({ id }: PuzzleGame): string {
  return `${id}-next`;
}

export async function puzzleMenu(
  request: Request,
  game: PuzzleGame,
  place: MenuPlace,
  delivery: Delivery,
): Promise<Screen> {
  const puzzles = await listPuzzles(
    request.arcade,
    request.visitor.scope,
    game,
  );
  const listed = await withResults(request, game, puzzles);
  const choices = [
    ...listed.map((it) => puzzleChoice(request, game, it)),
    RANDOM_CHOICE,
  ];
  const wanted = Math.min(place.first, choices.length - 1);
  const page = { ...place, first: wanted - (wanted % PAGE) };
  return {
    delivery,
    text: lines(
      text(`${game.id}.menu`, { goal: goalOf(game) }),
      progressLine(game, listed),
    ),
    menus: menusOn(game, choices, page),
    buttons: [
      [
        ...nextButton(game, listed, page),
        ...turnButtons(game, choices.length, page),
      ],
    ],
  };
}

function nextToTry(listed: readonly Listed[]): Listed | undefined {
  return (
    listed.find((it) => it.stars === 0) ??
    listed.find((it) => it.stars < MOST_STARS)
  );
}

function nextButton(
  game: PuzzleGame,
  listed: readonly Listed[],
  { fresh }: MenuPlace,
): Button[] {
  const next = nextToTry(listed);
  if (!next) return [];
  const id = makeButtonId(nextKind(game), next.puzzle.name, fresh ? FRESH : "");
  const { emoji } = TOOL_FACES.next;
  return [{ id, emoji, label: text("round.enter"), tone: "primary" }];
}

function progressLine(game: PuzzleGame, listed: readonly Listed[]): Text {
  const stars = listed.reduce((total, it) => total + it.stars, 0);
  const next = nextToTry(listed);
  return spaced(
    text("puzzle.stars", { stars, most: listed.length * MOST_STARS }),
    next
      ? text("puzzle.next", { puzzle: labelOf(game, next.puzzle) })
      : text("puzzle.all-starred"),
  );
}

function idFor(kind: string, first: number, fresh: boolean): string {
  return makeButtonId(kind, first, ...(fresh ? [FRESH] : []));
}

function menusOn(
  game: PuzzleGame,
  choices: readonly Choice[],
  page: MenuPlace,
): Menu[] {
  const menus: Menu[] = [];
  const end = Math.min(page.first + PAGE, choices.length);
  for (let first = page.first; first < end; first += MAX_CHOICES) {
    menus.push({
      id: idFor(game.id, first, page.fresh),
      prompt: text(first === 0 ? `${game.id}.choose` : `${game.id}.more`),
      choices: choices.slice(first, first + MAX_CHOICES),
    });
  }
  return menus;
}

function turnButtons(
  game: PuzzleGame,
  total: number,
  { first, fresh }: MenuPlace,
): Button[] {
  const turns = [
    { to: first - PAGE, emoji: "◀️", label: text("table.previous") },
    { to: first + PAGE, emoji: "▶️", label: text("table.next") },
  ];
  return turns
    .filter(({ to }) => to >= 0 && to < total)
    .map(({ to, ...face }) => ({
      id: idFor(pageKind(game), to, fresh),
      ...face,
    }));
}

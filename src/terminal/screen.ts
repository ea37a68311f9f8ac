import { stripVTControlCharacters } from "node:util";
import { text } from "../base/text.js";
import type { Board, Legend } from "../engine/board.js";
import type { Game } from "../engine/game.js";
import { sizeOf } from "../engine/grid.js";
import { type Play, progressOf } from "../engine/play.js";
import { ENGLISH } from "../text/catalogue.js";
import { english } from "../text/say.js";
import { cardRows } from "../views/card.js";
import { coloured } from "../views/colour.js";
import { framed } from "../views/frame.js";
import { legendEntries, specialControls, statusLine } from "../views/legend.js";
import { windowOn } from "../views/window.js";
import { screenSize, wantsColour } from "./console.js";
import { promptOf } from "./prompts.js";

/** The status line above the board, and the note below. */
const TEXT_ROWS = 2;
const CAPTION_ROWS = 3;
const BORDER_SIZE = 2;
const GUTTER = "   ";

export function boardLines(board: Board, legend: Legend): readonly string[] {
  return wantsColour() ? coloured(board, legend).split("\n") : framed(board);
}

export function statusOf(game: Game, play: Play, terse = false): string {
  return english(
    statusLine(progressOf(game, play), game.view(play).gauges, terse),
  );
}

export function legendLines({ legend }: Game): string[] {
  return legendEntries(legend).map(
    ([glyphs, name]) => `${glyphs.padEnd(3)} ${english(text(name))}`,
  );
}

/** The keys that the game's prompt leaves out. */
export function otherKeys(game: Game): string[] {
  const prompt = promptOf(game).join(" ");
  return specialControls(game).flatMap(({ label, key }) => {
    const lead = `${english(text(label))}:`;
    return prompt.includes(lead) ? [] : [`${lead} ${key}`];
  });
}

/** Fits the terminal: keys go beside the board, and a big board scrolls. */
export function fullScreen(game: Game, play: Play, note: string): string[] {
  const { board, card } = game.view(play);
  const { width, height } = screenSize();
  const edging = board.border ? BORDER_SIZE : 0;
  const rows = height - TEXT_ROWS - edging;
  const whole = sizeOf(board.rows);
  const fits = whole.height <= rows && whole.width < width;
  const limit = {
    width: width - 1,
    height: Math.max(fits ? rows : rows - CAPTION_ROWS, 1),
  };
  const window = windowOn(board, game.legend, limit);
  const picture = card
    ? cardRows(card, board, ENGLISH)
    : boardLines(window.board, game.legend);
  const captions = window.captions.map(english);
  const panel = [
    ...promptOf(game),
    ...otherKeys(game),
    "",
    ...legendLines(game),
  ];
  const beside = sideBySide(picture, panel);
  const roomy = beside.every((line) => visibleLength(line) < width);
  const below = [...picture, ...captions, note, ...promptOf(game)];
  const body = roomy ? [...beside, ...captions, note] : below;
  return [statusOf(game, play, true), ...body].slice(0, height);
}

function visibleLength(line: string): number {
  return stripVTControlCharacters(line).length;
}

function sideBySide(
  left: readonly string[],
  right: readonly string[],
): string[] {
  const blank = " ".repeat(visibleLength(left[0] ?? ""));
  const length = Math.max(left.length, right.length);
  return Array.from(
    { length },
    (_, row) => (left[row] ?? blank) + GUTTER + (right[row] ?? ""),
  );
}

import { stripVTControlCharacters } from "node:util";
import type { Board, Legend } from "../engine/board.js";
import type { Game } from "../engine/game.js";
import { sizeOf } from "../engine/grid.js";
import { type Play, progressOf } from "../engine/play.js";
import { coloured } from "../views/colour.js";
import { framed } from "../views/frame.js";
import { legendEntries, specialControls, statusLine } from "../views/legend.js";
import { windowOn } from "../views/window.js";
import { screenSize, wantsColour } from "./console.js";

/** The status line above the board, and the note below. */
const TEXT_ROWS: number = 2;
const CAPTION_ROWS: number = 3;
const BORDER_SIZE: number = 2;
const GUTTER: string = "   ";

export function boardLines(board: Board, legend: Legend): readonly string[] {
  return wantsColour() ? coloured(board, legend).split("\n") : framed(board);
}

export function statusOf(game: Game, play: Play, terse = false): string {
  return statusLine(progressOf(game, play), game.view(play).gauges, terse);
}

export function legendLines({ manual }: Game): string[] {
  return legendEntries(manual.legend).map(
    ([glyphs, name]) => `${glyphs.padEnd(3)} ${name}`,
  );
}

/** The keys that the game's prompt leaves out. */
export function otherKeys({ manual }: Game): string[] {
  const prompt = manual.prompt.join(" ");
  return specialControls(manual)
    .filter(({ label }) => !prompt.includes(`${label}:`))
    .map(({ label, key }) => `${label}: ${key}`);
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
  const window = windowOn(board, game.manual.legend, limit);
  const picture = card?.rows ?? boardLines(window.board, game.manual.legend);
  const panel = [
    ...game.manual.prompt,
    ...otherKeys(game),
    "",
    ...legendLines(game),
  ];
  const beside = sideBySide(picture, panel);
  const roomy = beside.every((line) => visibleLength(line) < width);
  const below = [...picture, ...window.captions, note, ...game.manual.prompt];
  const body = roomy ? [...beside, ...window.captions, note] : below;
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

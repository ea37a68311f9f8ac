import type { Text } from "../../base/text.js";
import { lines, markup, spaced } from "../../base/text.js";
import type { Board, Legend, Scene, Style } from "../../engine/board.js";
import type { Game } from "../../engine/game.js";
import { type Size, sizeOf } from "../../engine/grid.js";
import type { Language } from "../../text/catalogue.js";
import { cardInWords, cardRows } from "../../views/card.js";
import { coloured } from "../../views/colour.js";
import { framed } from "../../views/frame.js";
import { makePng } from "../../views/picture.js";
import { PHONE, windowOn } from "../../views/window.js";
import { inWords } from "../../views/words.js";
import { codeBlock, markdown } from "../markdown.js";
import type { Upload } from "../screen.js";

const FENCE_LENGTH: number = "```ansi\n\n```".length;
/** For a board that is too big for the message. */
const LARGE_WINDOW: Size = { width: 48, height: 22 };

/** The scene as text, in at most `room` characters. */
export function boardText(
  { board, card }: Scene,
  legend: Legend,
  style: Style,
  room: number,
  language: Language,
): Text {
  if (card) {
    return style === "words"
      ? markup(cardInWords(card, language))
      : codeBlock(cardRows(card, board, language).join("\n"));
  }
  if (style === "words") return lines(...inWords(board, legend));
  const window = windowOn(board, legend, windowSize(board, style, room));
  const captions = markdown(language, lines(...window.captions));
  const budget = room - FENCE_LENGTH - captions.length - 1;
  const block =
    style === "colour"
      ? codeBlock(coloured(window.board, legend, budget), "ansi")
      : codeBlock(framed(window.board).join("\n"));
  return lines(block, markup(captions));
}

export function boardPicture(game: Game, board: Board): Upload {
  const data = makePng(board, game.legend);
  return { name: "board.png", data, altText: altText(game, board) };
}

export function altText(game: Game, board: Board): Text {
  return spaced(...inWords(board, game.legend));
}

function windowSize(board: Board, style: Style, room: number): Size {
  if (style === "phone") return PHONE;
  const whole = sizeOf(board.rows);
  const edging = board.border ? 2 : 0;
  const length = (whole.width + edging + 1) * (whole.height + edging);
  return length + FENCE_LENGTH <= room ? whole : LARGE_WINDOW;
}

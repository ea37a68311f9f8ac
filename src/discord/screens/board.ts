import { lines, markup, spaced, type Text } from "../../base/text.js";
import type {
  Board,
  Legend,
  Scene,
  SplashScreen,
  Style,
} from "../../engine/board.js";
import type { Danger } from "../../engine/danger.js";
import type { Game } from "../../engine/game.js";
import { type Size, sizeOf } from "../../engine/grid.js";
import { ENGLISH, type Language } from "../../text/catalogue.js";
import { coloured } from "../../views/colour.js";
import { framed } from "../../views/frame.js";
import { makePng } from "../../views/picture.js";
import { artRows, splashRows } from "../../views/splash.js";
import { PHONE, windowOn } from "../../views/window.js";
import { BRIEF, DETAILS, dangerInWords, inWords } from "../../views/words.js";
import { code, codeBlock, markdown } from "../markdown.js";
import type { Attachment } from "../screen.js";

const FENCE_LENGTH: number = "```ansi\n\n```".length;
const CAPTIONS_LENGTH = 200;

/** For a board that is too big for the message. */
const LARGE_WINDOW: Size = { width: 48, height: 22 };

/**
 * The scene as text, in at most `room` characters. Only words tell of `danger`.
 */
export function boardText(
  { board, splash }: Scene,
  legend: Legend,
  style: Style,
  room: number,
  language: Language,
  danger?: Danger,
): Text {
  if (style === "words")
    return splash?.spoken ?? spokenBoard(board, legend, room, language, danger);
  if (splash) return cardText(splash, board, language);
  const window = windowOn(board, legend, windowSize(board, style, room));
  const captions = markdown(language, lines(...window.captions));
  const budget = room - FENCE_LENGTH - captions.length - 1;
  const block =
    style === "colour"
      ? codeBlock(coloured(window.board, legend, budget), "ansi")
      : codeBlock(framed(window.board).join("\n"));
  return lines(block, markup(captions));
}

export function boardPicture(game: Game, board: Board): Attachment {
  const data = makePng(board, game.legend);
  return { name: "board.png", data, altText: altText(game, board) };
}

export function altText(game: Game, board: Board): Text {
  return spaced(...inWords(board, game.legend, BRIEF));
}

/** Only English is sure to line up, so other languages go below the art. */
export function cardText(
  splash: SplashScreen,
  board: Board,
  language: Language,
): Text {
  if (language === ENGLISH) {
    return codeBlock(splashRows(splash, board, language).join("\n"));
  }
  const sentences = splash.lines.map(({ glyphs, text: says }) =>
    spaced(glyphs && code(glyphs), says),
  );
  return lines(codeBlock(artRows(splash, board).join("\n")), ...sentences);
}

function spokenBoard(
  board: Board,
  legend: Legend,
  room: number,
  language: Language,
  danger: Danger | undefined,
): Text {
  const warning = danger && dangerInWords(danger);
  let said = "";
  for (const detail of DETAILS) {
    const sentences = inWords(board, legend, detail);
    said = markdown(language, lines(warning, ...sentences));
    if (said.length <= room) break;
  }
  return markup(said);
}

/** The largest that leaves room for a window's captions. */
function windowSize(board: Board, style: Style, room: number): Size {
  if (style === "phone") return PHONE;
  const edging = board.border ? 2 : 0;
  const spare = ({ width, height }: Size): number =>
    room - FENCE_LENGTH - (width + edging + 1) * (height + edging);
  const whole = sizeOf(board.rows);
  if (spare(whole) >= 0) return whole;
  return spare(LARGE_WINDOW) >= CAPTIONS_LENGTH ? LARGE_WINDOW : PHONE;
}

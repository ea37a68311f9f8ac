import { type Canvas, createCanvas, type SKRSContext2D } from "@napi-rs/canvas";
import gifenc from "gifenc";
import type { Board, Glyph, Hue, Legend } from "../engine/board.js";
import { cellsShowing, sizeOf } from "../engine/grid.js";
import { SPRITE_SIZE, SPRITES } from "./sprites.js";

type Colour = readonly [red: number, green: number, blue: number];

const INK: Readonly<Record<Hue, Colour>> = {
  red: [255, 92, 84],
  green: [96, 240, 128],
  yellow: [250, 200, 72],
  blue: [112, 152, 255],
  pink: [248, 120, 240],
  cyan: [88, 224, 240],
  white: [248, 248, 248],
  grey: [144, 156, 168],
};

const FLOORS: readonly [Colour, Colour] = [
  [16, 20, 32],
  [24, 32, 48],
];
const RIM: Colour = [72, 84, 112];
/** Behind the player, who must be found at a glance on a small screen. */
const SPOTLIGHT: Colour = [24, 104, 64];
const SHADE: number = 0.55;

const PALETTE: readonly Colour[] = [
  ...FLOORS,
  RIM,
  SPOTLIGHT,
  ...Object.values(INK).flatMap((colour) => [colour, shaded(colour)]),
];

/** A cell is a sprite with a dot of space around it. */
const CELL_DOTS: number = SPRITE_SIZE + 2;
const RIM_DOTS: number = 2;
const WIDEST_PIXELS: number = 840;
const LARGEST_SCALE: number = 4;

const MOST_FRAMES: number = 120;
const FRAME_MS: number = 300;
const FIRST_FRAME_MS: number = 900;
const LAST_FRAME_MS: number = 2500;

export function makePng(board: Board, legend: Legend): Uint8Array {
  return draw(board, legend).encodeSync("png");
}

/** A long level shows its last moves. */
export function makeGif(boards: readonly Board[], legend: Legend): Uint8Array {
  const encoder = gifenc.GIFEncoder();
  const frames = boards.slice(-MOST_FRAMES);
  let canvas: Canvas | undefined;
  for (const [index, board] of frames.entries()) {
    canvas = draw(board, legend, canvas);
    const { width, height } = canvas;
    const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
    const pause = index === 0 ? FIRST_FRAME_MS : FRAME_MS;
    encoder.writeFrame(gifenc.applyPalette(data, PALETTE), width, height, {
      palette: index === 0 ? PALETTE : undefined,
      delay: index === frames.length - 1 ? LAST_FRAME_MS : pause,
    });
  }
  encoder.finish();
  return encoder.bytes();
}

/** Rectangles only: no font is needed, and every pixel is in the palette. */
function draw({ rows }: Board, legend: Legend, reused?: Canvas): Canvas {
  const { width, height } = sizeOf(rows);
  const across = width * CELL_DOTS + 2 * RIM_DOTS;
  const down = height * CELL_DOTS + 2 * RIM_DOTS;
  const fitting = Math.floor(WIDEST_PIXELS / Math.max(across, down));
  const scale = Math.min(Math.max(fitting, 1), LARGEST_SCALE);
  const canvas = reused ?? createCanvas(across * scale, down * scale);
  const pen = canvas.getContext("2d");
  pen.setTransform(scale, 0, 0, scale, RIM_DOTS * scale, RIM_DOTS * scale);
  pen.fillStyle = css(RIM);
  pen.fillRect(-RIM_DOTS, -RIM_DOTS, across, down);
  for (const [y, row] of rows.entries()) {
    for (const [x, character] of [...row].entries()) {
      const glyph = legend[character];
      const floor = FLOORS[(x + y) % 2 === 0 ? 0 : 1];
      pen.fillStyle = css(glyph?.role === "player" ? SPOTLIGHT : floor);
      pen.fillRect(x * CELL_DOTS, y * CELL_DOTS, CELL_DOTS, CELL_DOTS);
      if (glyph) drawSprite(pen, glyph, x * CELL_DOTS + 1, y * CELL_DOTS + 1);
    }
  }
  return canvas;
}

function drawSprite(
  pen: SKRSContext2D,
  { shape, hue }: Glyph,
  left: number,
  top: number,
): void {
  const inks = { "#": INK[hue], "+": shaded(INK[hue]), o: INK.white };
  for (const [mark, colour] of Object.entries(inks)) {
    pen.fillStyle = css(colour);
    for (const [y, row] of (SPRITES.get(shape) ?? []).entries()) {
      for (const x of cellsShowing(row, mark))
        pen.fillRect(left + x, top + y, 1, 1);
    }
  }
}

function shaded([red, green, blue]: Colour): Colour {
  const darken = (value: number): number => Math.round(value * SHADE);
  return [darken(red), darken(green), darken(blue)];
}

function css(colour: Colour): string {
  return `rgb(${colour.join(",")})`;
}

import gifenc from "gifenc";
import type { Board, Legend } from "../engine/board.js";
import { drawBoard, PALETTE } from "./bitmap.js";
import { encodePng } from "./png.js";

/** A long level shows its last moves, which bounds what a GIF costs. */
export const MOST_FRAMES: number = 120;
const FRAME_MS: number = 300;
const FIRST_FRAME_MS: number = 900;
const LAST_FRAME_MS: number = 2500;

export function makePng(board: Board, legend: Legend): Uint8Array {
  return encodePng(drawBoard(board, legend));
}

export function makeGif(boards: readonly Board[], legend: Legend): Uint8Array {
  const encoder = gifenc.GIFEncoder();
  const frames = boards.slice(-MOST_FRAMES);
  for (const [index, board] of frames.entries()) {
    const { pixels, width, height } = drawBoard(board, legend);
    const pause = index === 0 ? FIRST_FRAME_MS : FRAME_MS;
    encoder.writeFrame(pixels, width, height, {
      palette: index === 0 ? PALETTE : undefined,
      delay: index === frames.length - 1 ? LAST_FRAME_MS : pause,
    });
  }
  encoder.finish();
  return encoder.bytes();
}

import { cellsShowing } from "../../../src/engine/grid.js";
import { startPlay } from "../../../src/engine/play.js";
import { playTurn } from "../../../src/engine/shared-play.js";
import { drawField } from "../../../src/games/shared/field.js";
import { duel } from "../../../src/games/shared/index.js";

const WIDTH = 20;
const HEIGHT = 12;

/** Enough that the wave goes on, far from any drawing and from each other. */
const BYSTANDERS = [59, 119, 179, 236, 239];

/** Rows, with spaces between them, in the board's top left corner. */
export function fieldOf(drawing) {
  const rows = drawing.trim().split(/\s+/);
  const cells = rows
    .map((row) => row.padEnd(WIDTH, "."))
    .join("")
    .padEnd(WIDTH * HEIGHT, ".");
  return {
    players: [..."1234"].flatMap((seat) => cellsShowing(cells, seat)),
    robots: cellsShowing(cells, "O"),
    rubble: cellsShowing(cells, "X"),
  };
}

/** A game at a drawing. Unless `bare`, five more robots stand far off. */
export function playAt(drawing, options = {}) {
  const { game = duel, seed = "drawn", bare = false, ...changes } = options;
  const field = fieldOf(drawing);
  if (!bare) field.robots.push(...BYSTANDERS);
  const play = startPlay(game, { seats: field.players.length }, seed);
  return { ...play, state: { ...play.state, field, ...changes } };
}

/** The state after one turn, whose picks have spaces between them. */
export function turnAt(drawing, picks, options = {}) {
  const play = playAt(drawing, options);
  return playTurn(options.game ?? duel, play, picks.split(" ")).play.state;
}

/** The corner of the board that `drawing` covers, drawn as it is. */
export function corner({ field }, drawing) {
  const rows = drawing.trim().split(/\s+/);
  return drawField(field)
    .slice(0, rows.length)
    .map((row) => row.slice(0, rows[0].length));
}

export function apart(first, second) {
  return Math.max(
    Math.abs((first % WIDTH) - (second % WIDTH)),
    Math.abs(Math.floor(first / WIDTH) - Math.floor(second / WIDTH)),
  );
}

export function seeds(count) {
  return Array.from({ length: count }, (_, index) => `seed ${index}`);
}

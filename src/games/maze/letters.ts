import type { Move } from "../../engine/grid.js";

/** The keys in which solutions are written. */
export const LETTERS: Readonly<Record<Move, string>> = {
  nw: "q",
  n: "w",
  ne: "e",
  w: "a",
  stay: "s",
  e: "d",
  sw: "z",
  s: "x",
  se: "c",
};

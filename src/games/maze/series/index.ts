import type { MazeDesign } from "./design.js";
import { HARD } from "./hard.js";
import { MIDDLE } from "./middle.js";
import { TENSE } from "./tense.js";
import { TUTORIAL } from "./tutorial.js";

/**
 * Winners are stored under a maze's number, so add mazes only at the end, and
 * never edit one.
 */
export const SERIES: readonly MazeDesign[] = [
  ...TUTORIAL,
  ...MIDDLE,
  ...HARD,
  ...TENSE,
];

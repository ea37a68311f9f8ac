import type { Design } from "./design.js";
import { HARD } from "./hard.js";
import { MIDDLE } from "./middle.js";
import { TENSE } from "./tense.js";
import { TUTORIAL } from "./tutorial.js";

/** Winners are stored under a maze's number: add to the end, never edit. */
export const SERIES: readonly Design[] = [
  ...TUTORIAL,
  ...MIDDLE,
  ...HARD,
  ...TENSE,
];

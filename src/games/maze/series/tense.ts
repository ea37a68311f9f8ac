import type { MazeDesign } from "./design.js";
import { PURSUITS } from "./pursuits.js";
import { SKIRMISHES } from "./skirmishes.js";

/** In each, a robot is alive for three quarters of the solution or more. */
export const TENSE: readonly MazeDesign[] = [...SKIRMISHES, ...PURSUITS];

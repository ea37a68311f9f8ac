import { type Legend, ROBOT, YOU } from "../../engine/board.js";
import { type Control, moveControl } from "../../engine/controls.js";
import { MOVES } from "../../engine/grid.js";
import { LETTERS } from "./letters.js";
import { GLYPHS } from "./maze.js";

export const LEGEND: Legend = {
  [GLYPHS.player]: YOU,
  [GLYPHS.robot]: ROBOT,
  [GLYPHS.portal]: {
    name: "glyph.gate",
    role: "goal",
    colour: "cyan",
    shape: "door",
  },
  [GLYPHS.fence]: {
    name: "glyph.electric-fence",
    role: "obstacle",
    colour: "yellow",
    shape: "bolt",
  },
  [GLYPHS.post]: {
    name: "glyph.post",
    role: "obstacle",
    colour: "blue",
    shape: "pillar",
  },
  [GLYPHS.stuck]: {
    name: "glyph.stuck-robot",
    role: "obstacle",
    colour: "grey",
    shape: "heap",
  },
  [GLYPHS.dead]: {
    name: "glyph.you-fallen",
    role: "player",
    colour: "white",
    shape: "skull",
    hiddenInLegend: true,
  },
};

export const WALK: Control = {
  action: "walk",
  key: ">",
  emoji: "⏩",
  label: "control.walk",
};

export const CONTROLS: readonly Control[] = [
  ...MOVES.map((move) => ({ ...moveControl(move), letter: LETTERS[move] })),
  WALK,
];

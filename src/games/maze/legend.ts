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
    hue: "cyan",
    shape: "door",
  },
  [GLYPHS.fence]: {
    name: "glyph.electric-fence",
    role: "obstacle",
    hue: "yellow",
    shape: "bolt",
  },
  [GLYPHS.post]: {
    name: "glyph.post",
    role: "obstacle",
    hue: "blue",
    shape: "pillar",
  },
  [GLYPHS.stuck]: {
    name: "glyph.stuck-robot",
    role: "obstacle",
    hue: "grey",
    shape: "heap",
  },
  [GLYPHS.dead]: {
    name: "glyph.you-fallen",
    role: "player",
    hue: "white",
    shape: "skull",
    unlisted: true,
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

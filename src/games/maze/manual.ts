import { ROBOT, YOU } from "../../engine/board.js";
import { moveControl } from "../../engine/controls.js";
import type { Manual } from "../../engine/game.js";
import { MOVES } from "../../engine/grid.js";
import { LETTERS } from "./letters.js";
import { GLYPHS } from "./maze.js";

export const MANUAL: Manual = {
  title: "Maze",
  emoji: "⚡",
  goal: "Reach a gate, or if there is none, wreck every robot. Fences kill.",
  rules: [
    "After each move of yours, the robots step toward you one at a time. " +
      "They avoid nothing.",
    "A robot that hits a fence is stuck where it stands, and the fence " +
      "becomes a harmless post. Posts and other robots stop robots too.",
    "Posts and stuck robots block your way. You can slip between two " +
      "fences on a diagonal.",
    "Par is the fewest moves known to win. Winners are ranked by time.",
  ],
  legend: {
    [GLYPHS.player]: YOU,
    [GLYPHS.robot]: ROBOT,
    [GLYPHS.portal]: { name: "gate", role: "goal", hue: "cyan", shape: "door" },
    [GLYPHS.fence]: {
      name: "electric fence",
      role: "obstacle",
      hue: "yellow",
      shape: "bolt",
    },
    [GLYPHS.post]: {
      name: "post",
      role: "obstacle",
      hue: "blue",
      shape: "pillar",
    },
    [GLYPHS.stuck]: {
      name: "stuck robot",
      role: "obstacle",
      hue: "grey",
      shape: "heap",
    },
    [GLYPHS.dead]: {
      name: "you, fallen",
      role: "player",
      hue: "white",
      shape: "skull",
      unlisted: true,
    },
  },
  controls: MOVES.map((move) => ({
    ...moveControl(move),
    letter: LETTERS[move],
  })),
  pad: [
    ["nw", "n", "ne", "phone"],
    ["w", "stay", "e"],
    ["sw", "s", "se", "quit"],
  ],
  prompt: [
    "       Q W E     7 8 9     Stay: S or 5",
    "Move:  A   D     4   6     Quit: Esc, or type quit",
    "       Z X C     1 2 3",
  ],
  wrecks: "robots wrecked",
};

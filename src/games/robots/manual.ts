import { ROBOT, YOU } from "../../engine/board.js";
import { MOVE_CONTROLS, TELEPORT } from "../../engine/controls.js";
import type { Manual } from "../../engine/game.js";
import { GLYPHS } from "./layout.js";

export const MANUAL: Manual = {
  title: "Robots",
  emoji: "🤖",
  goal: "Lure the robots into each other, and don't let one touch you.",
  rules: [
    "After each move of yours, every robot steps toward you. A fast one " +
      "steps twice.",
    "Robots that meet leave rubble, which wrecks any robot that walks into " +
      "it. Hide behind it, or push it onto one for double points.",
    "A teleport is free but may land you beside a robot. A safe teleport " +
      "never does, and you have few.",
    "Hold waits while it is safe. All in waits to the end, win or lose, and " +
      "earns safe teleports.",
    "A robot pays 10 and a fast one 20. Clear the last level to win.",
  ],
  legend: {
    [GLYPHS.player]: YOU,
    [GLYPHS.slow]: ROBOT,
    [GLYPHS.fast]: {
      name: "fast robot",
      role: "threat",
      hue: "pink",
      shape: "dart",
    },
    [GLYPHS.rubble]: {
      name: "rubble",
      role: "obstacle",
      hue: "yellow",
      shape: "heap",
    },
    [GLYPHS.caught]: {
      name: "you, caught",
      role: "player",
      hue: "white",
      shape: "skull",
      unlisted: true,
    },
  },
  controls: [
    ...MOVE_CONTROLS,
    TELEPORT,
    { action: "safe", key: "+", emoji: "🛡️", label: "Safe teleport" },
    { action: "hold", key: ">", emoji: "⏩", label: "Hold" },
    { action: "all-in", key: "w", emoji: "🎲", label: "All in" },
  ],
  pad: [
    ["nw", "n", "ne", "teleport"],
    ["w", "stay", "e", "safe"],
    ["sw", "s", "se", "hold"],
    ["all-in", "hint", "phone", "quit"],
  ],
  prompt: [
    "       7 8 9     Stay: 5",
    "Move:  4   6     Teleport: 0",
    "       1 2 3     Quit: q",
  ],
  wrecks: "robots wrecked",
};

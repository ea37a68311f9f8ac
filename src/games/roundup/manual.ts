import { type Glyph, type Legend, YOU } from "../../engine/board.js";
import { GO, MOVE_CONTROLS, TELEPORT } from "../../engine/controls.js";
import type { Manual } from "../../engine/game.js";

const POINTER: Glyph = {
  name: "your aim",
  role: "scenery",
  hue: "green",
  shape: "pointer",
  unlisted: true,
};

const LEGEND: Legend = {
  "@": YOU,
  o: { name: "sponsee", role: "goal", hue: "cyan", shape: "child" },
  s: { name: "sponsee", role: "goal", hue: "cyan", shape: "capped-child" },
  "!": {
    name: "sponsee near the edge",
    role: "goal",
    hue: "yellow",
    shape: "alarm",
  },
  X: {
    name: "sponsee just lost",
    role: "obstacle",
    hue: "white",
    shape: "skull",
    unlisted: true,
  },
  p: { name: "professor", role: "threat", hue: "red", shape: "scholar" },
  P: {
    name: "professor, scaring",
    role: "threat",
    hue: "red",
    shape: "shouting-scholar",
  },
  u: { name: "upperclassman", role: "threat", hue: "pink", shape: "reveller" },
  U: {
    name: "upperclassman, luring",
    role: "threat",
    hue: "pink",
    shape: "dancing-reveller",
  },
  D: { name: "the Dean", role: "threat", hue: "red", shape: "crown" },
  "+": { name: "life", role: "goal", hue: "white", shape: "heart" },
  G: { name: "gun", role: "goal", hue: "white", shape: "pistol" },
  $: { name: "snack", role: "goal", hue: "yellow", shape: "cookie" },
  "*": { name: "bullet", role: "scenery", hue: "white", shape: "spark" },
  "%": { name: "bullet", role: "scenery", hue: "yellow", shape: "spark" },
  '"': { name: "scenery", role: "scenery", hue: "grey", shape: "tree" },
  ".": { name: "scenery", role: "scenery", hue: "grey", shape: "paving" },
  "^": { ...POINTER, unlisted: false },
  "/": POINTER,
  ">": POINTER,
  "\\": POINTER,
  v: POINTER,
  "<": POINTER,
};

export const MANUAL: Manual = {
  title: "Roundup",
  emoji: "🐑",
  goal: "Keep your sponsees on the quad until the clock runs out.",
  rules: [
    "Sponsees drift toward you when you are within five cells. Each one " +
      "that crosses the edge costs a life.",
    "Professors scare them away, and upperclassmen lure them off. Shoot an " +
      "enemy, or walk into one: you can't be hurt.",
    "A move covers two cells and turns you. Shots go the way you face, and " +
      "curve to an enemy roughly ahead. They shove sponsees.",
    "Teleport takes you to the sponsee nearest the edge.",
    "The Dean comes every third level. Beat him for a round of snacks.",
  ],
  legend: LEGEND,
  controls: [
    ...MOVE_CONTROLS,
    TELEPORT,
    { action: "fire", key: "f", emoji: "🔫", label: "Fire" },
    GO,
  ],
  pad: [
    ["nw", "n", "ne", "teleport"],
    ["w", "stay", "e", "fire"],
    ["sw", "s", "se"],
    ["hint", "quit"],
  ],
  prompt: [
    "7 8 9   Stay: 5  Fire: f",
    "4   6   Teleport: 0",
    "1 2 3   Quit: q",
  ],
  wrecks: "enemies seen off",
};

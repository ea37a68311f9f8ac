import { type Glyph, type Legend, YOU } from "../../engine/board.js";
import {
  type Control,
  GO,
  MOVE_CONTROLS,
  TELEPORT,
} from "../../engine/controls.js";

const POINTER: Glyph = {
  name: "glyph.your-aim",
  role: "scenery",
  hue: "green",
  shape: "pointer",
  unlisted: true,
};

export const LEGEND: Legend = {
  "@": YOU,
  o: {
    name: "glyph.sponsee",
    role: "goal",
    hue: "cyan",
    shape: "child",
    headed: true,
  },
  s: {
    name: "glyph.sponsee",
    role: "goal",
    hue: "cyan",
    shape: "capped-child",
    headed: true,
  },
  "!": {
    name: "glyph.sponsee-near-the-edge",
    role: "goal",
    hue: "yellow",
    shape: "alarm",
    headed: true,
  },
  X: {
    name: "glyph.sponsee-just-lost",
    role: "obstacle",
    hue: "white",
    shape: "skull",
    unlisted: true,
  },
  p: { name: "glyph.professor", role: "threat", hue: "red", shape: "scholar" },
  P: {
    name: "glyph.professor-scaring",
    role: "threat",
    hue: "red",
    shape: "shouting-scholar",
    armsUp: true,
  },
  u: {
    name: "glyph.upperclassman",
    role: "threat",
    hue: "pink",
    shape: "reveller",
  },
  U: {
    name: "glyph.upperclassman-luring",
    role: "threat",
    hue: "pink",
    shape: "dancing-reveller",
    armsUp: true,
  },
  D: { name: "glyph.the-dean", role: "threat", hue: "blue", shape: "crown" },
  "+": { name: "glyph.life", role: "goal", hue: "white", shape: "heart" },
  G: { name: "glyph.gun", role: "goal", hue: "violet", shape: "pistol" },
  $: { name: "glyph.snack", role: "goal", hue: "orange", shape: "cookie" },
  "*": { name: "glyph.bullet", role: "scenery", hue: "white", shape: "spark" },
  "%": { name: "glyph.bullet", role: "scenery", hue: "yellow", shape: "spark" },
  '"': { name: "glyph.scenery", role: "scenery", hue: "grey", shape: "tree" },
  ".": { name: "glyph.scenery", role: "scenery", hue: "grey", shape: "paving" },
  "^": { ...POINTER, unlisted: false },
  "/": POINTER,
  ">": POINTER,
  "\\": POINTER,
  v: POINTER,
  "<": POINTER,
};

export const CONTROLS: readonly Control[] = [
  ...MOVE_CONTROLS,
  TELEPORT,
  { action: "fire", key: "f", emoji: "🔫", label: "control.fire" },
  GO,
];

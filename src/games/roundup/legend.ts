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
  colour: "green",
  shape: "pointer",
  hiddenInLegend: true,
};

export const LEGEND: Legend = {
  "@": YOU,
  o: {
    name: "glyph.sponsee",
    role: "goal",
    colour: "cyan",
    shape: "child",
    showsHeading: true,
  },
  s: {
    name: "glyph.sponsee",
    role: "goal",
    colour: "cyan",
    shape: "capped-child",
    showsHeading: true,
  },
  "!": {
    name: "glyph.sponsee-near-the-edge",
    role: "goal",
    colour: "yellow",
    shape: "alarm",
    showsHeading: true,
  },
  X: {
    name: "glyph.sponsee-just-lost",
    role: "obstacle",
    colour: "white",
    shape: "skull",
    hiddenInLegend: true,
  },
  p: {
    name: "glyph.professor",
    role: "threat",
    colour: "red",
    shape: "scholar",
  },
  P: {
    name: "glyph.professor-scaring",
    role: "threat",
    colour: "red",
    shape: "shouting-scholar",
    armsUp: true,
  },
  u: {
    name: "glyph.upperclassman",
    role: "threat",
    colour: "pink",
    shape: "reveller",
  },
  U: {
    name: "glyph.upperclassman-luring",
    role: "threat",
    colour: "pink",
    shape: "dancing-reveller",
    armsUp: true,
  },
  D: { name: "glyph.the-dean", role: "threat", colour: "blue", shape: "crown" },
  "+": { name: "glyph.life", role: "goal", colour: "white", shape: "heart" },
  G: { name: "glyph.gun", role: "goal", colour: "violet", shape: "pistol" },
  $: { name: "glyph.snack", role: "goal", colour: "orange", shape: "cookie" },
  "*": {
    name: "glyph.bullet",
    role: "scenery",
    colour: "white",
    shape: "spark",
  },
  "%": {
    name: "glyph.bullet",
    role: "scenery",
    colour: "yellow",
    shape: "spark",
  },
  '"': {
    name: "glyph.scenery",
    role: "scenery",
    colour: "grey",
    shape: "tree",
  },
  ".": {
    name: "glyph.scenery",
    role: "scenery",
    colour: "grey",
    shape: "paving",
  },
  "^": { ...POINTER, hiddenInLegend: false },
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

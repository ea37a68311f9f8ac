import type { Gauge, Scene } from "../../engine/board.js";
import type { Progress, ScoredGame } from "../../engine/game.js";
import { pointOf } from "../../engine/grid.js";
import { robotCount } from "./arena.js";
import { objection } from "./choices.js";
import { hint } from "./hint.js";
import { drawArena, GLYPHS } from "./layout.js";
import { CONTROLS, LEGEND } from "./legend.js";
import type { Rules } from "./rules.js";
import type { RobotsPosition, State } from "./state.js";
import { start, step } from "./turn.js";
import { RULES_SCHEMA, VARIANTS } from "./variants.js";
import { ending } from "./voice.js";

function view({ settings, state }: RobotsPosition): Scene {
  const { arena } = state;
  const line = GLYPHS.border.repeat(arena.width);
  const gauges: Gauge[] = [
    { name: "gauge.robots", emoji: "🤖", value: robotCount(arena) },
  ];
  if (settings.safe.most > 0) {
    const value = state.safeTeleports;
    gauges.push({ name: "gauge.safe", emoji: "🛡️", value });
  }
  if (state.pressesLeft !== undefined) {
    gauges.push({ name: "gauge.clock", emoji: "⏰", value: state.pressesLeft });
  }
  const board = {
    rows: drawArena(arena),
    focus: pointOf(arena, arena.player),
    border: { top: line, bottom: line },
  };
  return { board, gauges };
}

function progress({ state }: RobotsPosition): Progress {
  const { level, score, wrecked, end } = state;
  const cleared = end === "won" ? level : level - 1;
  if (end === null)
    return { status: "playing", level, cleared, score, wrecked };
  const status = end === "won" || end === "lasted" ? "won" : "lost";
  return { status, level, cleared, score, wrecked, ending: ending(state) };
}

export const robots: ScoredGame<Rules, State> = {
  kind: "scored",
  id: "robots",
  rulesVersion: 1,
  emoji: "🤖",
  legend: LEGEND,
  controls: CONTROLS,
  settingsSchema: RULES_SCHEMA,
  variants: VARIANTS,
  start,
  step,
  offers: (position) =>
    CONTROLS.map(({ action }) => action).filter(
      (action) => !objection(position, action),
    ),
  view,
  progress,
  hint,
};

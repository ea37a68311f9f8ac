import type { Gauge } from "../../engine/board.js";
import type { Manual } from "../../engine/game.js";
import { legendEntries, specialControls } from "../../views/legend.js";
import { TOOL_FACES } from "./pad-buttons.js";

const TOOLS = ["hint", "phone", "quit"] as const;

export function glyphLegend({ legend }: Manual): string {
  return legendEntries(legend)
    .map(([characters, name]) => `\`${characters}\` ${name}`)
    .join(" · ");
}

export function gaugeLegend(gauges: readonly Gauge[]): string {
  return gauges
    .filter(({ emoji }) => emoji)
    .map(({ emoji, name }) => `${emoji} ${name.toLowerCase()}`)
    .join(" · ");
}

export function pictureLegend({ legend }: Manual): string {
  const glyphs = Object.values(legend).filter(
    ({ role, unlisted }) => role !== "scenery" && !unlisted,
  );
  const entries = glyphs.map(({ hue, name }) => `${hue}: ${name}`);
  return [...new Set(entries)].join(" · ");
}

export function buttonLegend(manual: Manual, hints: boolean): string {
  const onPad = manual.pad.flat();
  const tools = TOOLS.filter(
    (tool) => onPad.includes(tool) && (hints || tool !== "hint"),
  );
  const faces = [
    ...specialControls(manual),
    ...tools.map((it) => TOOL_FACES[it]),
  ];
  const parts = faces.map(
    ({ emoji, label }) => `${emoji} ${label.toLowerCase()}`,
  );
  return ["Arrows move", ...parts].join(" · ");
}

import type { Manual } from "../../engine/game.js";
import { legendEntries, specialControls } from "../../views/legend.js";
import { TOOL_FACES } from "./pad-buttons.js";

const TOOLS = ["hint", "phone", "quit"] as const;

export function glyphLegend({ legend }: Manual): string {
  return legendEntries(legend)
    .map(([characters, name]) => `\`${characters}\` ${name}`)
    .join(" · ");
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

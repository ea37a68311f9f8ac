import {
  facts,
  inline,
  spaced,
  type Text,
  text,
  type Value,
} from "../../base/text.js";
import type { Gauge, Glyph } from "../../engine/board.js";
import type { Game } from "../../engine/game.js";
import { legendEntries, specialControls } from "../../views/legend.js";
import { code } from "../markdown.js";
import { TOOL_FACES } from "./pad-buttons.js";

const TOOLS = ["hint", "sound", "restart", "phone", "quit"] as const;

export function glyphLegend({ legend }: Pick<Game, "legend">): Text {
  return facts(
    ...legendEntries(legend).map(([characters, name]) =>
      spaced(code(characters), text(name)),
    ),
  );
}

export function gaugeLegend(gauges: readonly Gauge[]): Text {
  const entries = gauges.map(
    ({ emoji, name }) => emoji && spaced(emoji, inline(name)),
  );
  return text("legend.gauges", { gauges: facts(...entries) });
}

/** A colour stands for one thing, which may also have a raised-arms pose. */
export function pictureLegend({ legend }: Pick<Game, "legend">): Text {
  const listed = Object.values(legend).filter(
    ({ role, hiddenInLegend }) => role !== "scenery" && !hiddenInLegend,
  );
  const byName = new Map(listed.map((glyph) => [glyph.name, glyph]));
  const entries = [...byName.values()].map((it) => colourEntry(it));
  const steered = listed.some(({ showsHeading }) => showsHeading);
  return facts(...entries, steered && text("legend.arrowhead"));
}

export function buttonLegend(
  game: Game,
  rows: readonly (readonly string[])[],
): Text {
  const onPad = rows.flat().map((it) => (it === "full" ? "phone" : it));
  const tools = TOOLS.filter(
    (tool) => onPad.includes(tool) && (tool !== "hint" || game.hint),
  );
  const faces = [
    ...specialControls(game).filter(({ action }) => onPad.includes(action)),
    ...tools.map((it) => TOOL_FACES[it]),
  ];
  return facts(
    text("legend.arrows"),
    ...faces.map(({ emoji, label }) => spaced(emoji, inline(label))),
  );
}

export function colourEntry(
  { name, colour, armsUp }: Glyph,
  thing: Value = text(name),
): Text {
  const values = { hue: text(`hue.${colour}`), thing };
  return text(armsUp ? "legend.hue-arms-up" : "legend.hue", values);
}

import { gameOf, isLive } from "../../arcade/sessions/session.js";
import type { Session } from "../../arcade/shapes.js";
import {
  facts,
  inline,
  lines,
  markup,
  spaced,
  type Text,
  text,
} from "../../base/text.js";
import type { Scene } from "../../engine/board.js";
import type { Progress } from "../../engine/game.js";
import { sizeOf } from "../../engine/grid.js";
import type { Language } from "../../text/catalogue.js";
import { PHONE } from "../../views/window.js";
import { markdown, small } from "../markdown.js";
import {
  buttonLegend,
  gaugeLegend,
  glyphLegend,
  pictureLegend,
} from "./legend.js";
import { type EndTool, endTools, rowsOf, TOOL_FACES } from "./pad-buttons.js";

/** Said once for each kind of screen, since every press shows it. */
const CACHE: Map<string, Text> = new Map();

/** The legends. They stay all through a game, or its pad would slide. */
export function smallPrint(
  session: Session,
  scene: Scene,
  { status }: Progress,
  language: Language,
): Text | undefined {
  const { style } = session;
  if (style === "words") return undefined;
  const game = gameOf(session);
  const tools = isLive(session)
    ? undefined
    : endTools(session, status === "won");
  // A finished game has no 📱 to press.
  const wide =
    !tools &&
    style !== "phone" &&
    style !== "picture" &&
    sizeOf(scene.board.rows).width > PHONE.width;
  let kind = `${language} ${session.slot} ${game.id} ${style} ${wide} ${tools}`;
  for (const { name } of scene.gauges) kind += name;
  const known = CACHE.get(kind);
  if (known) return known;
  const legends = [
    style === "picture" ? pictureLegend(game) : glyphLegend(game),
    facts(gaugeLegend(scene.gauges), wide && text("play.phone-tip")),
    tools ? toolLegend(tools) : buttonLegend(game, rowsOf(session)),
  ];
  const said = markup(markdown(language, lines(...legends.map(small))));
  CACHE.set(kind, said);
  return said;
}

function toolLegend(tools: readonly EndTool[]): Text {
  const faces = tools.map((tool) => TOOL_FACES[tool]);
  return facts(
    ...faces.map(({ emoji, label }) => spaced(emoji, inline(label))),
  );
}

import type { Visitor } from "../../arcade/arcade.js";
import { modeOf } from "../../arcade/modes.js";
import { hasHints } from "../../arcade/play/pressing.js";
import {
  dayBegun,
  gameOf,
  isLive,
  type Snapshot,
} from "../../arcade/play/session.js";
import { variantTitle } from "../../arcade/play/setup.js";
import type { Session } from "../../arcade/shapes.js";
import type { Text } from "../../base/text.js";
import { facts, lines, markup, spaced, text } from "../../base/text.js";
import type { Scene } from "../../engine/board.js";
import { GO } from "../../engine/controls.js";
import type { Progress } from "../../engine/game.js";
import { goalOf, titleOf } from "../../engine/game.js";
import { sizeOf } from "../../engine/grid.js";
import { progressOf } from "../../engine/play.js";
import { statusLine } from "../../views/legend.js";
import { PHONE } from "../../views/window.js";
import { padPrefix } from "../button-id.js";
import { yesOrNo } from "../confirming.js";
import { bold, markdown, small } from "../markdown.js";
import type { Request } from "../request.js";
import {
  type Button,
  type Delivery,
  MAX_CONTENT,
  type Screen,
} from "../screen.js";
import { boardPicture, boardText } from "./board.js";
import { endingText } from "./ending.js";
import {
  buttonLegend,
  gaugeLegend,
  glyphLegend,
  pictureLegend,
} from "./legend.js";
import {
  endButtons,
  padButtons,
  type Question,
  splashButtons,
} from "./pad-buttons.js";

/** The line breaks above and below the board. */
const BREAKS = 2;

export function gameScreen(
  { visitor, language }: Request,
  snapshot: Snapshot,
  delivery: Delivery,
  question?: Question,
): Screen {
  const { session } = snapshot;
  const { style } = session;
  const game = gameOf(session);
  const scene = game.view(session.play);
  const progress = progressOf(game, session.play);
  const status = statusLine(progress, scene.gauges, style !== "words");
  const above = markdown(language, lines(titleLine(session, visitor), status));
  const below = markdown(
    language,
    question ? text(`ask.${question}`) : footer(snapshot, scene, progress),
  );
  const prefix = padPrefix(visitor.userId, session);
  const buttons = question
    ? answerButtons(prefix, question)
    : buttonsFor(prefix, session, scene, progress);
  const room = MAX_CONTENT - above.length - below.length - BREAKS;
  const around = (board?: Text): Text =>
    lines(markup(above), board, markup(below));
  const withoutFiles = (): Text =>
    around(boardText(scene, game.legend, style, room, language));
  const wantsPicture = style === "picture" && !scene.card;
  const picture = wantsPicture && boardPicture(game, scene.board);
  if (!picture) return { delivery, text: withoutFiles(), buttons };
  return { delivery, text: around(), buttons, files: [picture], withoutFiles };
}

function titleLine(session: Session, { name }: Visitor): Text {
  const game = gameOf(session);
  const { slot, variant, play, ranking } = session;
  const setup = { game, variant, settings: play.settings };
  return facts(
    spaced(markup(game.emoji), bold(titleOf(game))),
    name,
    variantTitle(modeOf(slot), dayBegun(session), setup),
    ranking !== "ranked" && isLive(session) && text("play.unranked"),
  );
}

function footer(snapshot: Snapshot, scene: Scene, progress: Progress): Text {
  const { session } = snapshot;
  const notes = spaced(...snapshot.notes);
  if (!isLive(session)) return lines(notes, endingText(snapshot, progress));
  const { keys } = session.play;
  const unmoved = keys === "" || keys === GO.key;
  return unmoved ? lines(notes, introduction(session, scene)) : notes;
}

function introduction(session: Session, { board, card, gauges }: Scene): Text {
  const game = gameOf(session);
  const { style } = session;
  const buttons = lines(
    small(gaugeLegend(gauges)),
    small(buttonLegend(game, hasHints(session))),
  );
  if (card) return lines(text("play.press-start"), buttons);
  if (style === "words") return goalOf(game);
  const pictured = style === "picture";
  const wide = style !== "phone" && sizeOf(board.rows).width > PHONE.width;
  return lines(
    goalOf(game),
    small(pictured ? pictureLegend(game) : glyphLegend(game)),
    buttons,
    wide && !pictured && small(text("play.phone-tip")),
  );
}

function answerButtons(prefix: string, question: Question): Button[][] {
  const label = text(`ask.${question}.yes`);
  return yesOrNo(`${prefix}${question}-yes`, label, `${prefix}back`);
}

function buttonsFor(
  prefix: string,
  session: Session,
  scene: Scene,
  progress: Progress,
): Button[][] {
  if (!isLive(session))
    return endButtons(prefix, session, progress.status === "won");
  return scene.card
    ? splashButtons(prefix, session)
    : padButtons(prefix, session);
}

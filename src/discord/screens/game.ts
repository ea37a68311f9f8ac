import { hasHints } from "../../arcade/play/pressing.js";
import { gameOf, isLive, type Snapshot } from "../../arcade/play/session.js";
import type { Session } from "../../arcade/records.js";
import { markup } from "../../base/text.js";
import type { Scene } from "../../engine/board.js";
import { GO } from "../../engine/controls.js";
import type { Progress } from "../../engine/game.js";
import { sizeOf } from "../../engine/grid.js";
import { progressOf } from "../../engine/play.js";
import { statusLine } from "../../views/legend.js";
import { PHONE } from "../../views/window.js";
import { padPrefix } from "../button-id.js";
import { yesOrNo } from "../confirming.js";
import { plain } from "../markdown.js";
import type { Request } from "../request.js";
import {
  type Button,
  type Delivery,
  lines,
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

export const TITLE_LENGTH: number = 130;
/** The line breaks above and below the board. */
const BREAKS: number = 2;

const QUESTIONS: Readonly<Record<Question, { text: string; yes: string }>> = {
  quit: {
    text: "**End this game?** You keep what you have scored.",
    yes: "Quit",
  },
  hint: {
    text:
      "**Take a hint?** Points already banked stay, " +
      "but nothing later in this game counts.",
    yes: "Take a hint",
  },
};

export async function gameScreen(
  { visitor, workers }: Request,
  snapshot: Snapshot,
  delivery: Delivery,
  question?: Question,
): Promise<Screen> {
  const { session } = snapshot;
  const game = gameOf(session);
  const scene = game.view(session.play);
  const progress = progressOf(game, session.play);
  const status = statusLine(progress, scene.gauges, session.style !== "words");
  const above = `${titleLine(session, visitor.name)}\n${status}`;
  const below = question
    ? QUESTIONS[question].text
    : footer(snapshot, scene, progress);
  const prefix = padPrefix(visitor.userId, session);
  const buttons = question
    ? yesOrNo(
        `${prefix}${question}-yes`,
        QUESTIONS[question].yes,
        `${prefix}back`,
      )
    : buttonsFor(prefix, session, scene, progress);
  const wantsPicture = session.style === "picture" && !scene.card;
  const picture =
    wantsPicture && (await boardPicture(workers, game, scene.board));
  const room = MAX_CONTENT - above.length - below.length - BREAKS;
  const inText = (): string =>
    lines(
      above,
      boardText(scene, game.manual.legend, session.style, room),
      below,
    );
  if (!picture) return { delivery, text: inText(), buttons };
  return {
    delivery,
    text: lines(above, below),
    buttons,
    files: [picture],
    withoutFiles: () => markup(inText()),
  };
}

function titleLine(session: Session, player: string): string {
  const { emoji, title } = gameOf(session).manual;
  const variant = plain(session.title, TITLE_LENGTH);
  const unranked = session.ranking !== "ranked" && isLive(session);
  return (
    `${emoji} **${title}** · ${plain(player)} · ` +
    `${variant}${unranked ? " · unranked" : ""}`
  );
}

function footer(snapshot: Snapshot, scene: Scene, progress: Progress): string {
  const { session } = snapshot;
  const notes = snapshot.notes.join(" ");
  if (!isLive(session)) return lines(notes, endingText(snapshot, progress));
  const { keys } = session.play;
  const unmoved = keys === "" || keys === GO.key;
  return unmoved ? lines(notes, introduction(session, scene)) : notes;
}

function introduction(
  session: Session,
  { board, card, gauges }: Scene,
): string {
  const { manual } = gameOf(session);
  const { style } = session;
  const buttons = lines(
    `-# Top line: ${gaugeLegend(gauges)}`,
    `-# ${buttonLegend(manual, hasHints(session))}`,
  );
  if (card) return `${GO.emoji} starts.\n${buttons}`;
  if (style === "words") return manual.goal;
  const pictured = style === "picture";
  const wide = style !== "phone" && sizeOf(board.rows).width > PHONE.width;
  return lines(
    manual.goal,
    `-# ${pictured ? pictureLegend(manual) : glyphLegend(manual)}`,
    buttons,
    wide && !pictured && "-# On a phone? Press 📱 if the lines wrap.",
  );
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

import type { Caller } from "../../arcade/arcade.js";
import { modeOf } from "../../arcade/modes.js";
import { dayBegun, gameOf, isLive } from "../../arcade/sessions/session.js";
import { variantTitle } from "../../arcade/sessions/setup.js";
import type { SessionSnapshot } from "../../arcade/sessions/snapshot.js";
import type { Session } from "../../arcade/shapes.js";
import {
  facts,
  lines,
  markup,
  spaced,
  type Text,
  text,
} from "../../base/text.js";
import type { Scene } from "../../engine/board.js";
import { GO } from "../../engine/controls.js";
import { type Danger, findDanger } from "../../engine/danger.js";
import { goalOf, type Progress, titleOf } from "../../engine/game.js";
import { hasMoved, progressOf } from "../../engine/play.js";
import type { Language } from "../../text/catalogue.js";
import { statusLine } from "../../views/legend.js";
import { padPrefix } from "../button-id.js";
import type { AnswerLanguages } from "../languages.js";
import { bold, markdown } from "../markdown.js";
import {
  type Button,
  type Delivery,
  MAX_CONTENT,
  type Screen,
} from "../screen.js";
import { badgeNews } from "./badges.js";
import { boardPicture, boardText } from "./board.js";
import { endingText } from "./ending.js";
import {
  endTools,
  padButtons,
  type Question,
  questionButtons,
  restingButtons,
} from "./pad-buttons.js";
import { questionText } from "./question.js";
import { smallPrint } from "./small-print.js";

/** The line breaks above and below the board. */
const BREAKS = 2;

/** The member whose game it is, and the language that each answer is in. */
interface Viewer {
  readonly caller: Caller;
  readonly languages: AnswerLanguages;
}

export function gameScreen(
  { caller, languages }: Viewer,
  snapshot: SessionSnapshot,
  delivery: Delivery,
  question?: Question,
): Screen {
  const { session } = snapshot;
  const { style } = session;
  const language = languages.of(delivery, session.locales);
  const game = gameOf(session);
  const scene = game.view(session.play);
  const progress = progressOf(game, session.play);
  const status = statusLine(progress, scene.gauges, style !== "words");
  const above = lines(titleLine(session, caller), status);
  const below = (shown: Session): Text =>
    lines(
      news(snapshot, scene, progress, question),
      smallPrint(shown, scene, progress, language),
    );
  const inText = (shown: Session): Text =>
    boardBetween(above, below(shown), shown, scene, language);
  const prefix = padPrefix(caller.userId, session);
  const buttons = question
    ? questionButtons(prefix, session, question)
    : buttonsFor(prefix, session, scene, progress);
  if (style !== "picture" || scene.splash)
    return { delivery, language, text: inText(session), buttons };
  const files = [boardPicture(game, scene.board)];
  // Whoever chose pictures may well be on a phone.
  const withoutFiles = (): Text => inText({ ...session, style: "phone" });
  const caption = lines(above, below(session));
  return { delivery, language, text: caption, buttons, files, withoutFiles };
}

/** The board gets whatever room the lines around it leave. */
function boardBetween(
  header: Text,
  footer: Text,
  session: Session,
  scene: Scene,
  language: Language,
): Text {
  const above = markdown(language, header);
  const below = markdown(language, footer);
  const room = MAX_CONTENT - above.length - below.length - BREAKS;
  const { legend } = gameOf(session);
  const danger = dangerFor(session);
  const board = boardText(scene, legend, session.style, room, language, danger);
  return lines(markup(above), board, markup(below));
}

/** Only the words view pays for trying each move. */
function dangerFor(session: Session): Danger | undefined {
  const wanted = session.style === "words" && isLive(session);
  return wanted ? findDanger(gameOf(session), session.play) : undefined;
}

function titleLine(session: Session, { name }: Caller): Text {
  const game = gameOf(session);
  const { slot, variant, play, ranking, target, round } = session;
  const { banned, banLifted } = session;
  const setup = { game, variant, settings: play.settings, round };
  return facts(
    spaced(markup(game.emoji), bold(titleOf(game))),
    name,
    variantTitle(modeOf(slot), dayBegun(session), setup),
    target !== undefined && text("play.target", { target }),
    ranking !== "ranked" &&
      isLive(session) &&
      text(banned && !banLifted ? "ban.unranked" : "play.unranked"),
  );
}

/** One line while the game is live, so that the pad stays where it is. */
function news(
  snapshot: SessionSnapshot,
  { splash }: Scene,
  progress: Progress,
  question: Question | undefined,
): Text {
  const { session } = snapshot;
  const earlier = badgeNews(snapshot.earnedBefore);
  const notes = [...snapshot.notes, ...(earlier ? [earlier] : [])];
  if (question) return questionText(session, progress, question);
  if (!isLive(session))
    return lines(spaced(...notes), endingText(snapshot, progress));
  if (splash) return spaced(...notes, text("play.press-start"));
  const lull = notes.length === 0 || !hasMoved(session.play);
  return facts(spaced(...notes), lull && goalOf(gameOf(session)));
}

function buttonsFor(
  prefix: string,
  session: Session,
  { splash }: Scene,
  { status }: Progress,
): Button[][] {
  if (!isLive(session))
    return restingButtons(prefix, session, endTools(session, status === "won"));
  return splash
    ? restingButtons(prefix, session, [GO.action])
    : padButtons(prefix, session);
}

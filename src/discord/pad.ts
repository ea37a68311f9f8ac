import { modeOf } from "../arcade/modes.js";
import { open } from "../arcade/play/opening.js";
import {
  claimShare,
  giveUp,
  hasTakenHint,
  look,
  move,
  takeHint,
} from "../arcade/play/pressing.js";
import { type Sequel, sequelStart } from "../arcade/play/requests.js";
import type { BoardRef, Snapshot } from "../arcade/play/session.js";
import { replayOfBoard } from "../arcade/results/replays.js";
import { switchPhoneView } from "../arcade/servers/styles.js";
import { Refused } from "../base/errors.js";
import { text } from "../base/text.js";
import { garbled, parsePadPress } from "./button-id.js";
import type { Request } from "./request.js";
import type { Reply, Screen } from "./screen.js";
import { shareText } from "./screens/daily.js";
import { gameScreen } from "./screens/game.js";
import type { Tool } from "./screens/pad-buttons.js";
import { replayReply } from "./screens/replay.js";
import { soundReply } from "./screens/sound.js";
import { tryShare } from "./screens/try-result.js";

type Handler = (request: Request, ref: BoardRef) => Promise<Reply>;

const TOOLS: Readonly<Record<Tool, Handler>> = {
  phone: (request, ref) => switchView(request, ref, true),
  full: (request, ref) => switchView(request, ref, false),
  quit: askToQuit,
  "quit-yes": (request, ref) =>
    redraw(request, giveUp(request.arcade, request.visitor, ref)),
  hint: (request, ref) => hint(request, ref, false),
  "hint-yes": (request, ref) => hint(request, ref, true),
  back: (request, ref) =>
    redraw(request, look(request.arcade, request.visitor, ref)),
  again: (request, ref) => playOn(request, ref, "again"),
  next: (request, ref) => playOn(request, ref, "next"),
  restart: (request, ref) => playOn(request, ref, "restart"),
  sound: soundReply,
  replay,
  share,
};

/** Every button on a game's message: the game's own actions, and tools. */
export async function pressPad(
  request: Request,
  parts: readonly string[],
): Promise<Reply> {
  const { owner, ref, action } = parsePadPress(parts);
  const { arcade, visitor } = request;
  if (owner !== visitor.userId) throw new Refused(text("play.not-yours"));
  if (Object.hasOwn(TOOLS, action)) return TOOLS[action as Tool](request, ref);
  return redraw(request, move(arcade, visitor, ref, action));
}

async function redraw(
  request: Request,
  snapshot: Promise<Snapshot>,
): Promise<Screen> {
  return gameScreen(request, await snapshot, "update");
}

function switchView(
  request: Request,
  ref: BoardRef,
  phone: boolean,
): Promise<Screen> {
  const { arcade, visitor } = request;
  return redraw(request, switchPhoneView(arcade, visitor, ref, phone));
}

async function askToQuit(request: Request, ref: BoardRef): Promise<Screen> {
  const pressed = await look(request.arcade, request.visitor, ref);
  const question = pressed.stale ? undefined : "quit";
  return gameScreen(request, pressed, "update", question);
}

async function hint(
  request: Request,
  ref: BoardRef,
  agreed: boolean,
): Promise<Screen> {
  const pressed = await takeHint(request.arcade, request.visitor, ref, agreed);
  const asking = !pressed.stale && !hasTakenHint(pressed.session);
  return gameScreen(request, pressed, "update", asking ? "hint" : undefined);
}

async function playOn(
  request: Request,
  ref: BoardRef,
  sequel: Sequel,
): Promise<Screen> {
  const { id, arcade, visitor, onPublicMessage, mayPost } = request;
  const opened = await open(arcade, visitor, sequelStart(id, ref, sequel));
  const exposed = (opened.privateBoard || !mayPost) && onPublicMessage;
  return gameScreen(request, opened, exposed ? "private" : "update");
}

async function replay(request: Request, ref: BoardRef): Promise<Reply> {
  const saved = await replayOfBoard(request.arcade, request.visitor, ref);
  if (!saved) throw new Refused(text("replay.gone"));
  return replayReply(request, saved);
}

async function share(request: Request, ref: BoardRef): Promise<Screen> {
  const { id, arcade, visitor } = request;
  if (modeOf(ref.slot).sequel !== "share") throw garbled();
  request.checkMayPost();
  const snapshot = await claimShare(arcade, visitor, ref, id);
  const { round } = snapshot.session;
  const post = round
    ? tryShare(visitor, snapshot, round)
    : { text: shareText(visitor, snapshot) };
  return { ...post, delivery: "public" };
}

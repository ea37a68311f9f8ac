import { modeOf } from "../arcade/modes.js";
import { open } from "../arcade/play/opening.js";
import {
  giveUp,
  hasTakenHint,
  look,
  move,
  takeHint,
} from "../arcade/play/pressing.js";
import { sequelStart } from "../arcade/play/requests.js";
import type { BoardRef } from "../arcade/play/session.js";
import { isLive } from "../arcade/play/session.js";
import { restyle } from "../arcade/servers/members.js";
import { checkChannel, readSettings } from "../arcade/servers/settings.js";
import { Refused } from "../base/errors.js";
import { text } from "../base/text.js";
import type { Style } from "../engine/board.js";
import { garbled, parsePadPress } from "./button-id.js";
import type { Request } from "./request.js";
import type { Reply, Screen } from "./screen.js";
import { shareText } from "./screens/daily.js";
import { gameScreen } from "./screens/game.js";
import type { Tool } from "./screens/pad-buttons.js";
import { replayReply } from "./screens/replay.js";

type Handler = (request: Request, ref: BoardRef) => Promise<Reply>;

const TOOLS: ReadonlyMap<string, Handler> = new Map<Tool, Handler>([
  ["phone", (request, ref) => switchStyle(request, ref, "phone")],
  ["full", (request, ref) => switchStyle(request, ref, "full")],
  ["quit", askToQuit],
  ["quit-yes", quit],
  ["hint", (request, ref) => hint(request, ref, false)],
  ["hint-yes", (request, ref) => hint(request, ref, true)],
  ["back", goBack],
  ["again", (request, ref) => playOn(request, ref, "again")],
  ["next", (request, ref) => playOn(request, ref, "next")],
  ["replay", (request, ref) => replayReply(request, ref.slot)],
  ["share", share],
]);

/** Every button on a game's message: the game's own actions, and tools. */
export async function pressPad(
  request: Request,
  parts: readonly string[],
): Promise<Reply> {
  const { owner, ref, action } = parsePadPress(parts);
  const { arcade, visitor } = request;
  if (owner !== visitor.userId) throw new Refused(text("play.not-yours"));
  const tool = TOOLS.get(action);
  if (tool) return tool(request, ref);
  return gameScreen(
    request,
    await move(arcade, visitor, ref, action),
    "update",
  );
}

async function switchStyle(
  request: Request,
  ref: BoardRef,
  style: Style,
): Promise<Screen> {
  const snapshot = await restyle(request.arcade, request.visitor, ref, style);
  return gameScreen(request, snapshot, "update");
}

async function askToQuit(request: Request, ref: BoardRef): Promise<Screen> {
  const pressed = await look(request.arcade, request.visitor, ref);
  return gameScreen(
    request,
    pressed,
    "update",
    pressed.stale ? undefined : "quit",
  );
}

async function quit(request: Request, ref: BoardRef): Promise<Screen> {
  const pressed = await giveUp(request.arcade, request.visitor, ref);
  return gameScreen(request, pressed, "update");
}

async function goBack(request: Request, ref: BoardRef): Promise<Screen> {
  const pressed = await look(request.arcade, request.visitor, ref);
  return gameScreen(request, pressed, "update");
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
  sequel: "again" | "next",
): Promise<Screen> {
  const start = sequelStart(request.id, ref, sequel);
  return gameScreen(
    request,
    await open(request.arcade, request.visitor, start),
    "update",
  );
}

async function share(
  { arcade, visitor }: Request,
  ref: BoardRef,
): Promise<Screen> {
  const [settings, snapshot] = await Promise.all([
    readSettings(arcade, visitor.scope),
    look(arcade, visitor, ref),
  ]);
  if (modeOf(ref.slot).sequel !== "share" || isLive(snapshot.session))
    throw garbled();
  checkChannel(settings, visitor);
  return { delivery: "public", text: shareText(visitor, snapshot) };
}

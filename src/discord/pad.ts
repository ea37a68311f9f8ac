import { restyle } from "../arcade/members.js";
import { open } from "../arcade/opening.js";
import { sequelOrder } from "../arcade/orders.js";
import {
  giveUp,
  hasTakenHint,
  look,
  move,
  type Ticket,
  takeHint,
} from "../arcade/pressing.js";
import { DAILY } from "../arcade/records.js";
import { isLive } from "../arcade/session.js";
import { checkChannel, readSettings } from "../arcade/settings.js";
import type { Style } from "../engine/board.js";
import { UserError } from "../engine/refusal.js";
import { garbled, parsePadPress } from "./button-id.js";
import type { Request } from "./request.js";
import type { Reply, Screen } from "./screen.js";
import { shareText } from "./screens/daily.js";
import { gameScreen } from "./screens/game.js";
import type { Tool } from "./screens/pad-buttons.js";
import { replayReply } from "./screens/replay.js";

type Handler = (request: Request, ticket: Ticket) => Promise<Reply>;

const TOOLS: ReadonlyMap<string, Handler> = new Map<Tool, Handler>([
  ["phone", (request, ticket) => switchStyle(request, ticket, "phone")],
  ["full", (request, ticket) => switchStyle(request, ticket, "full")],
  ["quit", askToQuit],
  ["quit-yes", quit],
  ["hint", (request, ticket) => hint(request, ticket, false)],
  ["hint-yes", (request, ticket) => hint(request, ticket, true)],
  ["back", goBack],
  ["again", (request, ticket) => playOn(request, ticket, "again")],
  ["next", (request, ticket) => playOn(request, ticket, "next")],
  ["replay", (request, ticket) => replayReply(request, ticket.slot)],
  ["share", share],
]);

/** Every button on a game's message: the game's own actions, and tools. */
export async function pressPad(
  request: Request,
  parts: readonly string[],
): Promise<Reply> {
  const { owner, ticket, action } = parsePadPress(parts);
  const { arcade, visitor } = request;
  if (owner !== visitor.userId) {
    throw new UserError(
      "That game is another member's. /help shows how to start your own.",
    );
  }
  const tool = TOOLS.get(action);
  if (tool) return tool(request, ticket);
  return gameScreen(
    request,
    await move(arcade, visitor, ticket, action),
    "update",
  );
}

async function switchStyle(
  request: Request,
  ticket: Ticket,
  style: Style,
): Promise<Screen> {
  const shown = await restyle(request.arcade, request.visitor, ticket, style);
  return gameScreen(request, shown, "update");
}

async function askToQuit(request: Request, ticket: Ticket): Promise<Screen> {
  const pressed = await look(request.arcade, request.visitor, ticket);
  return gameScreen(
    request,
    pressed,
    "update",
    pressed.stale ? undefined : "quit",
  );
}

async function quit(request: Request, ticket: Ticket): Promise<Screen> {
  const pressed = await giveUp(request.arcade, request.visitor, ticket);
  return gameScreen(request, pressed, "update");
}

async function goBack(request: Request, ticket: Ticket): Promise<Screen> {
  const pressed = await look(request.arcade, request.visitor, ticket);
  return gameScreen(request, pressed, "update");
}

async function hint(
  request: Request,
  ticket: Ticket,
  agreed: boolean,
): Promise<Screen> {
  const pressed = await takeHint(
    request.arcade,
    request.visitor,
    ticket,
    agreed,
  );
  const asking = !pressed.stale && !hasTakenHint(pressed.session);
  return gameScreen(request, pressed, "update", asking ? "hint" : undefined);
}

async function playOn(
  request: Request,
  ticket: Ticket,
  sequel: "again" | "next",
): Promise<Screen> {
  const order = sequelOrder(request.id, ticket, sequel);
  return gameScreen(
    request,
    await open(request.arcade, request.visitor, order),
    "update",
  );
}

async function share(
  { arcade, visitor }: Request,
  ticket: Ticket,
): Promise<Screen> {
  const [settings, shown] = await Promise.all([
    readSettings(arcade, visitor.scope),
    look(arcade, visitor, ticket),
  ]);
  if (ticket.slot !== DAILY || isLive(shown.session)) throw garbled();
  checkChannel(settings, visitor);
  return { delivery: "public", text: shareText(visitor, shown) };
}

import { findMode, modeOf, sideModesOf, USUAL_MODE } from "../arcade/modes.js";
import { open, type StartRequest } from "../arcade/play/opening.js";
import { usualStart } from "../arcade/play/requests.js";
import { checkChannel, readSettings } from "../arcade/servers/settings.js";
import type { ServerSettings } from "../arcade/shapes.js";
import { text, type Word } from "../base/text.js";
import { goalOf, type ScoredGame } from "../engine/game.js";
import {
  type Command,
  choiceOption,
  commandData,
  type Option,
  switchOption,
} from "./command.js";
import type { Request } from "./request.js";
import type { Later, Screen } from "./screen.js";
import { gameScreen } from "./screens/game.js";

export const NEW_OPTION: Option = switchOption("new", text("option.new"));

/** The command of a game that needs no choice before it starts. */
export function playCommand(game: ScoredGame): Command {
  const slots = sideModesOf(game).map(({ slot }) => slot);
  const modes: Word[] = [USUAL_MODE, ...slots];
  const option = choiceOption("mode", text("option.mode"), modes);
  return {
    data: commandData(
      game.id,
      goalOf(game),
      slots.length > 0 ? [NEW_OPTION, option] : [NEW_OPTION],
    ),
    execute(request) {
      const mode =
        findMode(request.choice("mode", modes) ?? "") ?? modeOf(game.id);
      const fresh = request.value("new") === true;
      return postGame(request, usualStart(request.id, mode, fresh));
    },
  };
}

export async function postGame(
  request: Request,
  start: StartRequest,
): Promise<Screen> {
  const opened = await open(request.arcade, request.visitor, start);
  // A board is laid out in its language, which depends on who will see it.
  const delivery = request.allowed(opened.privateBoard ? "private" : "public");
  return gameScreen(request, opened, delivery);
}

/** For a game that takes a while to make. Refuses what it can at once. */
export async function postGameLater(
  request: Request,
  makeStart: (settings: ServerSettings) => Promise<StartRequest>,
): Promise<Later> {
  const settings = await readSettings(request.arcade, request.visitor.scope);
  checkChannel(settings, request.visitor);
  return {
    delivery: settings.privateBoards ? "private" : "public",
    later: async () => postGame(request, await makeStart(settings)),
  };
}

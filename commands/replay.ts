import { SLOTS } from "../src/arcade/modes.js";
import { practiceStart } from "../src/arcade/play/requests.js";
import { generatedSetup, isGenerated } from "../src/arcade/play/setup.js";
import { text } from "../src/base/text.js";
import { garbled } from "../src/discord/button-id.js";
import {
  type ButtonHandlers,
  type CommandData,
  choiceOption,
  commandData,
} from "../src/discord/command.js";
import type { Request } from "../src/discord/request.js";
import type { Reply } from "../src/discord/screen.js";
import { replayReply, TRY } from "../src/discord/screens/replay.js";
import { postGame, postGameLater } from "../src/discord/starting.js";
import { findGame } from "../src/games/index.js";

export const data: CommandData = commandData("replay", text("command.replay"), [
  choiceOption("game", text("option.replay.game"), SLOTS),
]);

export async function execute(request: Request): Promise<Reply> {
  return replayReply(request, request.choice("game", SLOTS));
}

export const buttons: ButtonHandlers = {
  async [TRY](request, [gameId = "", variant, seed]) {
    const { id, arcade } = request;
    const game = findGame(gameId);
    if (!game || !variant || !seed) throw garbled();
    if (game.kind === "puzzle" && isGenerated(variant)) {
      return postGameLater(request, async () =>
        practiceStart(id, await generatedSetup(arcade, game, variant, seed)),
      );
    }
    const setup = { game, variant, settings: undefined, seed };
    return postGame(request, practiceStart(id, setup));
  },
};

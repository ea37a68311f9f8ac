import { practiceStart } from "../src/arcade/play/requests.js";
import {
  generatedSetup,
  isGenerated,
  storedSetup,
} from "../src/arcade/play/setup.js";
import { SLOTS } from "../src/arcade/records.js";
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
import { Transaction } from "../src/store/transaction.js";

export const data: CommandData = commandData(
  "replay",
  "Watch the end of your last finished game",
  [choiceOption("game", "Your last game of this kind", SLOTS)],
);

export async function execute(request: Request): Promise<Reply> {
  return replayReply(request, request.choice("game", SLOTS));
}

export const buttons: ButtonHandlers = {
  async [TRY](request, [gameId = "", variant, seed]) {
    const { id, arcade, visitor } = request;
    const game = findGame(gameId);
    if (!game || !variant || !seed) throw garbled();
    if (game.puzzles && isGenerated(variant)) {
      return postGameLater(request, async () =>
        practiceStart(id, await generatedSetup(arcade, game, variant, seed)),
      );
    }
    const reader = new Transaction(arcade, visitor.scope);
    return postGame(
      request,
      practiceStart(id, await storedSetup(reader, game, variant, seed)),
    );
  },
};

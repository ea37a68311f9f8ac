import { PERIOD_CHOICES } from "../src/arcade/calendar.js";
import { text } from "../src/base/text.js";
import {
  parseCount,
  parseWord,
  unknownButton,
} from "../src/discord/button-id.js";
import {
  type ButtonHandlers,
  type CommandData,
  commandData,
  suggestedOption,
} from "../src/discord/command.js";
import { publicInGameChannels } from "../src/discord/replies/delivery.js";
import { pageDelivery } from "../src/discord/replies/paging.js";
import { suggestPuzzles } from "../src/discord/replies/puzzles.js";
import { WINNERS, winnersPage } from "../src/discord/replies/winners.js";
import type { Request } from "../src/discord/request.js";
import type { Choice, Screen } from "../src/discord/screen.js";
import { findGame } from "../src/games/index.js";
import { maze } from "../src/games/maze/index.js";

export const data: CommandData = commandData(
  "winners",
  text("command.winners"),
  [suggestedOption("maze", text("option.winners.maze"))],
);

export async function execute(request: Request): Promise<Screen> {
  const name = request.text("maze") ?? "";
  const screen = await winnersPage(
    request,
    { game: maze, name, period: "all" },
    0,
  );
  return { ...screen, delivery: await publicInGameChannels(request) };
}

export function autocomplete(request: Request): Promise<Choice[]> {
  return suggestPuzzles(request, maze, "maze");
}

export const buttons: ButtonHandlers = {
  async [WINNERS](request, [asker, page, gameId = "", name = "", period]) {
    const game = findGame(gameId);
    if (game?.kind !== "puzzle") throw unknownButton();
    const query = { game, name, period: parseWord(period, PERIOD_CHOICES) };
    const screen = await winnersPage(request, query, parseCount(page));
    return { ...screen, delivery: pageDelivery(request, asker) };
  },
};

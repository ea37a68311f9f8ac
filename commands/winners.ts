import { SPANS } from "../src/arcade/calendar.js";
import { text } from "../src/base/text.js";
import { garbled, parseCount, parseWord } from "../src/discord/button-id.js";
import {
  type ButtonHandlers,
  type CommandData,
  commandData,
  suggestedOption,
} from "../src/discord/command.js";
import { deliveryHere } from "../src/discord/delivery.js";
import type { Request } from "../src/discord/request.js";
import type { Choice, Screen } from "../src/discord/screen.js";
import { pageDelivery } from "../src/discord/screens/paging.js";
import { suggestPuzzles } from "../src/discord/screens/puzzles.js";
import { WINNERS, winnersScreen } from "../src/discord/screens/winners.js";
import { findGame } from "../src/games/index.js";
import { maze } from "../src/games/maze/index.js";

export const data: CommandData = commandData(
  "winners",
  text("command.winners"),
  [suggestedOption("maze", text("option.winners.maze"))],
);

export async function execute(request: Request): Promise<Screen> {
  const name = request.text("maze") ?? "";
  const screen = await winnersScreen(
    request,
    { game: maze, name, period: "all" },
    0,
  );
  return { ...screen, delivery: await deliveryHere(request) };
}

export function autocomplete(request: Request): Promise<Choice[]> {
  return suggestPuzzles(request, maze, "maze");
}

export const buttons: ButtonHandlers = {
  async [WINNERS](request, [asker, page, gameId = "", name = "", period]) {
    const game = findGame(gameId);
    if (game?.kind !== "puzzle") throw garbled();
    const roll = { game, name, period: parseWord(period, SPANS) };
    const screen = await winnersScreen(request, roll, parseCount(page));
    return { ...screen, delivery: pageDelivery(request, asker) };
  },
};

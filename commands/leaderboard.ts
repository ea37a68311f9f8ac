import { DAILY } from "../src/arcade/records.js";
import { PERIODS } from "../src/arcade/results/scores.js";
import { parseCount, parseWord } from "../src/discord/button-id.js";
import {
  type ButtonHandlers,
  type CommandData,
  choiceOption,
  commandData,
  suggestedOption,
} from "../src/discord/command.js";
import { deliveryHere } from "../src/discord/delivery.js";
import type { Request } from "../src/discord/request.js";
import type { Screen } from "../src/discord/screen.js";
import {
  LEADERBOARD,
  leaderboardScreen,
} from "../src/discord/screens/leaderboard.js";
import { pageDelivery } from "../src/discord/screens/paging.js";
import { winnersScreen } from "../src/discord/screens/winners.js";
import {
  checkScoreTable,
  chosenVariant,
  DIFFICULTY_OPTION,
  RANKED_SLOTS,
} from "../src/discord/table-options.js";
import { findGame } from "../src/games/index.js";
import { maze } from "../src/games/maze/index.js";
import { robots } from "../src/games/robots/index.js";

export { autocomplete } from "./winners.js";

export const data: CommandData = commandData(
  "leaderboard",
  "This server's best scores, and your rank",
  [
    choiceOption("game", "Which game; Robots if left out", RANKED_SLOTS),
    DIFFICULTY_OPTION,
    choiceOption("period", "Days and weeks are in UTC", PERIODS),
    suggestedOption("maze", "For Maze: show only this one"),
  ],
);

export async function execute(request: Request): Promise<Screen> {
  const [screen, delivery] = await Promise.all([
    firstPage(request),
    deliveryHere(request),
  ]);
  return { ...screen, delivery };
}

export const buttons: ButtonHandlers = {
  async [LEADERBOARD](request, [asker, page, slot = "", variant = "", period]) {
    checkScoreTable(slot, variant);
    const ladder = { slot, variant, period: parseWord(period, PERIODS) };
    const screen = await leaderboardScreen(request, ladder, parseCount(page));
    return { ...screen, delivery: pageDelivery(request, asker) };
  },
};

async function firstPage(request: Request): Promise<Omit<Screen, "delivery">> {
  const name = request.text("maze") ?? "";
  const slot =
    request.choice("game", RANKED_SLOTS) ?? (name ? maze : robots).id;
  const period =
    request.choice("period", PERIODS) ?? (slot === DAILY ? "today" : "all");
  const game = findGame(slot);
  if (game?.puzzles) return winnersScreen(request, { game, name, period }, 0);
  const variant = await chosenVariant(request, slot);
  return leaderboardScreen(request, { slot, variant, period }, 0);
}

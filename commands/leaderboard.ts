import { SPANS } from "../src/arcade/calendar.js";
import { isHosted, modeOf, RANKED_SLOTS } from "../src/arcade/modes.js";
import { text } from "../src/base/text.js";
import { parseCount, parseWord } from "../src/discord/button-id.js";
import {
  type ButtonHandlers,
  type Command,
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
  OTHER_TABLE,
} from "../src/discord/screens/leaderboard.js";
import { pageDelivery } from "../src/discord/screens/paging.js";
import { latestStandings } from "../src/discord/screens/standings.js";
import { winnersScreen } from "../src/discord/screens/winners.js";
import {
  checkScoreTable,
  chosenTable,
  chosenVariant,
  DIFFICULTY_OPTION,
  findTable,
  suggestTableOrMaze,
  TABLE_OPTION,
} from "../src/discord/table-options.js";
import { robots } from "../src/games/robots/index.js";

export const autocomplete: Command["autocomplete"] = suggestTableOrMaze;

export const data: CommandData = commandData(
  "leaderboard",
  text("command.leaderboard"),
  [
    choiceOption("game", text("option.leaderboard.game"), RANKED_SLOTS),
    DIFFICULTY_OPTION,
    choiceOption("period", text("option.leaderboard.period"), SPANS),
    suggestedOption("maze", text("option.leaderboard.maze")),
    TABLE_OPTION,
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
  async [LEADERBOARD](request, [asker, page, named, variant = "", period]) {
    const slot = parseWord(named, RANKED_SLOTS);
    checkScoreTable(slot, variant);
    const ladder = { slot, variant, period: parseWord(period, SPANS) };
    const screen = await leaderboardScreen(request, ladder, parseCount(page));
    return { ...screen, delivery: pageDelivery(request, asker) };
  },
  async [OTHER_TABLE](request, [asker, period]) {
    const table = await findTable(request, request.picked);
    const ladder = { ...table, period: parseWord(period, SPANS) };
    const screen = await leaderboardScreen(request, ladder, 0);
    return { ...screen, delivery: pageDelivery(request, asker) };
  },
};

async function firstPage(request: Request): Promise<Omit<Screen, "delivery">> {
  const name = request.text("maze") ?? "";
  const table = await chosenTable(request);
  const slot = table.slot ?? robots.id;
  if (isHosted(slot)) return latestStandings(request, slot);
  const { game, tables } = modeOf(slot);
  const period = request.choice("period", SPANS) ?? tables?.usual ?? "all";
  if (game?.kind === "puzzle")
    return winnersScreen(request, { game, name, period }, 0);
  const variant = table.variant ?? (await chosenVariant(request, slot));
  return leaderboardScreen(request, { slot, variant, period }, 0);
}

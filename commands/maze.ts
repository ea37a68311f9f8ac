import { readyStart, variantStart } from "../src/arcade/play/requests.js";
import { isLive } from "../src/arcade/play/session.js";
import { generatedSetup, serverVariant } from "../src/arcade/play/setup.js";
import { findPuzzle, listPuzzles } from "../src/arcade/puzzles/library.js";
import { sessionKey } from "../src/arcade/records.js";
import { checkChannel, readSettings } from "../src/arcade/servers/settings.js";
import { makeButtonId } from "../src/discord/button-id.js";
import {
  type ButtonHandlers,
  type CommandData,
  commandData,
  suggestedOption,
} from "../src/discord/command.js";
import type { Request } from "../src/discord/request.js";
import {
  type Choice,
  MAX_CHOICES,
  type Menu,
  type Reply,
  type Screen,
} from "../src/discord/screen.js";
import {
  puzzleChoices,
  RANDOM_CHOICE,
  suggestPuzzles,
} from "../src/discord/screens/puzzles.js";
import {
  NEW_OPTION,
  postGame,
  postGameLater,
} from "../src/discord/starting.js";
import { normalisePuzzleName, RANDOM_PUZZLE } from "../src/engine/puzzle.js";
import { freshSeed } from "../src/engine/random.js";
import { maze } from "../src/games/maze/index.js";
import { readRecord } from "../src/store/transaction.js";

const MENU: string = "maze";

export const data: CommandData = commandData(maze.id, maze.manual.goal, [
  suggestedOption("name", "Which maze, or random for a new one"),
  NEW_OPTION,
]);

export async function execute(request: Request): Promise<Reply> {
  const { arcade, visitor } = request;
  const name = request.text("name");
  if (name) return play(request, name);
  const key = sessionKey(visitor.userId, maze.id);
  const session = await readRecord(arcade, visitor.scope, key);
  if (!session || !isLive(session) || request.value("new"))
    return offerMenu(request);
  return postGame(
    request,
    variantStart(request.id, maze, session.variant, false),
  );
}

export async function autocomplete(request: Request): Promise<Choice[]> {
  const choices = await suggestPuzzles(request, maze, "name");
  const typed = normalisePuzzleName(request.text("name") ?? "");
  if (!RANDOM_PUZZLE.startsWith(typed)) return choices;
  return [...choices.slice(0, MAX_CHOICES - 1), RANDOM_CHOICE];
}

export const buttons: ButtonHandlers = {
  [MENU]: (request) => play(request, request.picked),
};

async function play(request: Request, name: string): Promise<Reply> {
  const { id, arcade, visitor } = request;
  if (normalisePuzzleName(name) === RANDOM_PUZZLE) {
    return postGameLater(request, async () => {
      const variant = serverVariant(
        await readSettings(arcade, visitor.scope),
        maze,
      );
      return readyStart(
        id,
        await generatedSetup(arcade, maze, variant, freshSeed()),
      );
    });
  }
  const mazes = await listPuzzles(arcade, visitor.scope, maze);
  const { variant } = findPuzzle(maze, mazes, name);
  return postGame(
    request,
    variantStart(id, maze, variant, request.value("new") === true),
  );
}

async function offerMenu(request: Request): Promise<Screen> {
  const { arcade, visitor } = request;
  checkChannel(await readSettings(arcade, visitor.scope), visitor);
  const mazes = await listPuzzles(arcade, visitor.scope, maze);
  const choices = [
    ...(await puzzleChoices(request, maze, mazes)),
    RANDOM_CHOICE,
  ];
  const menus: Menu[] = [];
  for (let first = 0; first < choices.length; first += MAX_CHOICES) {
    menus.push({
      id: makeButtonId(MENU, first),
      prompt: first === 0 ? "Choose a maze" : "More mazes",
      choices: choices.slice(first, first + MAX_CHOICES),
    });
  }
  const text =
    `⚡ **Maze** · ${maze.manual.goal}\nNew here? Start with 01. ` +
    "The clock runs once the board shows.";
  return { delivery: "private", text, menus };
}

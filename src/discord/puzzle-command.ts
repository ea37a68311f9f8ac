import { liveVariant } from "../arcade/play/opening.js";
import { readyStart, variantStart } from "../arcade/play/requests.js";
import { generatedSetup, serverVariant } from "../arcade/play/setup.js";
import { findPuzzle, listPuzzles } from "../arcade/puzzles/library.js";
import { checkChannel, readSettings } from "../arcade/servers/settings.js";
import { text } from "../base/text.js";
import type { PuzzleGame } from "../engine/game.js";
import { goalOf } from "../engine/game.js";
import { normalisePuzzleName, RANDOM_PUZZLE } from "../engine/puzzle.js";
import { freshSeed } from "../engine/random.js";
import { makeButtonId } from "./button-id.js";
import type { Command } from "./command.js";
import { commandData, suggestedOption } from "./command.js";
import type { Request } from "./request.js";
import type { Choice, Menu, Reply, Screen } from "./screen.js";
import { MAX_CHOICES, note } from "./screen.js";
import {
  puzzleChoices,
  RANDOM_CHOICE,
  suggestPuzzles,
} from "./screens/puzzles.js";
import { NEW_OPTION, postGame, postGameLater } from "./starting.js";

/** The command of a game that starts with the choice of a puzzle. */
export function puzzleCommand(game: PuzzleGame): Required<Command> {
  return {
    data: commandData(game.id, goalOf(game), [
      suggestedOption("name", text(`${game.id}.which`)),
      NEW_OPTION,
    ]),
    execute: (request) => execute(request, game),
    autocomplete: (request) => suggest(request, game),
    buttons: { [game.id]: (request) => play(request, game, request.picked) },
  };
}

async function execute(request: Request, game: PuzzleGame): Promise<Reply> {
  const { id, arcade, visitor } = request;
  const name = request.text("name");
  if (name) return play(request, game, name);
  const variant = await liveVariant(arcade, visitor, game.id);
  if (!variant || request.value("new")) return offerMenu(request, game);
  return postGame(request, variantStart(id, game, variant, false));
}

async function suggest(request: Request, game: PuzzleGame): Promise<Choice[]> {
  const choices = await suggestPuzzles(request, game, "name");
  const typed = normalisePuzzleName(request.text("name") ?? "");
  if (!RANDOM_PUZZLE.startsWith(typed)) return choices;
  return [...choices.slice(0, MAX_CHOICES - 1), RANDOM_CHOICE];
}

async function play(
  request: Request,
  game: PuzzleGame,
  name: string,
): Promise<Reply> {
  const { id, arcade, visitor } = request;
  if (normalisePuzzleName(name) === RANDOM_PUZZLE) {
    return postGameLater(request, async (settings) => {
      const variant = serverVariant(settings, game);
      return readyStart(
        id,
        await generatedSetup(arcade, game, variant, freshSeed()),
      );
    });
  }
  const puzzles = await listPuzzles(arcade, visitor.scope, game);
  const { variant } = findPuzzle(game, puzzles, name);
  const fresh = request.value("new") === true;
  return postGame(request, variantStart(id, game, variant, fresh));
}

async function offerMenu(request: Request, game: PuzzleGame): Promise<Screen> {
  const { arcade, visitor } = request;
  checkChannel(await readSettings(arcade, visitor.scope), visitor);
  const puzzles = await listPuzzles(arcade, visitor.scope, game);
  const choices = [
    ...(await puzzleChoices(request, game, puzzles)),
    RANDOM_CHOICE,
  ];
  const menus: Menu[] = [];
  for (let first = 0; first < choices.length; first += MAX_CHOICES) {
    menus.push({
      id: makeButtonId(game.id, first),
      prompt: text(first === 0 ? `${game.id}.choose` : `${game.id}.more`),
      choices: choices.slice(first, first + MAX_CHOICES),
    });
  }
  return { ...note(text(`${game.id}.menu`, { goal: goalOf(game) })), menus };
}

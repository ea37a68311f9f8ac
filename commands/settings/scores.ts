import { findPuzzle, listPuzzles } from "../../src/arcade/puzzles/library.js";
import type { Slot } from "../../src/arcade/records.js";
import {
  removeScores,
  resetTables,
} from "../../src/arcade/results/moderation.js";
import { leaderboardId } from "../../src/arcade/results/scores.js";
import { UserError } from "../../src/base/errors.js";
import {
  garbled,
  makeButtonId,
  parseWord,
} from "../../src/discord/button-id.js";
import {
  choiceOption,
  memberOption,
  required,
  suggestedOption,
} from "../../src/discord/command.js";
import { askFirst } from "../../src/discord/confirming.js";
import { plain } from "../../src/discord/markdown.js";
import type { Request } from "../../src/discord/request.js";
import { ladderTitle } from "../../src/discord/screens/leaderboard.js";
import { suggestPuzzles } from "../../src/discord/screens/puzzles.js";
import { puzzleLabel } from "../../src/discord/screens/winners.js";
import {
  chosenVariant,
  DIFFICULTY_OPTION,
  RANKED_SLOTS,
} from "../../src/discord/table-options.js";
import { findGame } from "../../src/games/index.js";
import { maze } from "../../src/games/maze/index.js";
import type { Subcommand } from "./subcommand.js";

export const removeMemberScores: Subcommand = {
  name: "remove-scores",
  description: "Take a member off every table in this server",
  options: [
    required(
      memberOption("Whose scores; paste the id of someone who has left"),
    ),
  ],
  async execute(request) {
    const member = request.member("member");
    if (!member) throw new UserError("Say which member.");
    return askFirst(
      `Take **${plain(member.name)}** off every leaderboard, ` +
        "winners table and daily table here?",
      makeButtonId(removeMemberScores.name, member.userId),
      "Remove their scores",
    );
  },
  async confirmed({ arcade, visitor }, [userId = ""]) {
    if (!/^\d+$/.test(userId)) throw garbled();
    await removeScores(arcade, visitor.scope, userId);
    return {
      delivery: "update",
      text: "Their scores are removed, and their games under way are unranked.",
    };
  },
};

export const resetTable: Subcommand = {
  name: "reset-table",
  description: "Empty one table, for today, the weeks and all time",
  options: [
    required(choiceOption("game", "Which game", RANKED_SLOTS)),
    DIFFICULTY_OPTION,
    suggestedOption("maze", "For Maze: which one"),
  ],
  autocomplete: (request) => suggestPuzzles(request, maze, "maze"),
  async execute(request) {
    const slot = request.neededChoice("game", RANKED_SLOTS);
    const { variant, title } = await chosenTable(request, slot);
    const id = makeButtonId(resetTable.name, slot, variant);
    return askFirst(
      `Empty the table **${title}**, for every period?`,
      id,
      "Reset it",
    );
  },
  async confirmed({ arcade, visitor }, [slot, variant]) {
    if (!variant) throw garbled();
    await resetTables(
      arcade,
      visitor.scope,
      leaderboardId(parseWord(slot, RANKED_SLOTS), variant),
    );
    return {
      delivery: "update",
      text: "The table is empty, and its games under way are unranked.",
    };
  },
};

async function chosenTable(
  request: Request,
  slot: Slot,
): Promise<{ variant: string; title: string }> {
  const game = findGame(slot);
  if (!game?.puzzles) {
    const variant = await chosenVariant(request, slot);
    return { variant, title: ladderTitle(slot, variant) };
  }
  const name = request.text("maze");
  if (!name)
    throw new UserError(
      "Each maze has its own table. Say which, with the maze option.",
    );
  const puzzle = findPuzzle(
    game,
    await listPuzzles(request.arcade, request.visitor.scope, game),
    name,
  );
  return { variant: puzzle.variant, title: puzzleLabel(puzzle) };
}

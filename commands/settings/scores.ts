import type { Slot } from "../../src/arcade/modes.js";
import { modeOf, RANKED_SLOTS } from "../../src/arcade/modes.js";
import {
  findPuzzle,
  labelOf,
  listPuzzles,
} from "../../src/arcade/puzzles/library.js";
import {
  removeScores,
  resetTables,
} from "../../src/arcade/results/moderation.js";
import { leaderboardId } from "../../src/arcade/results/scores.js";
import { Refused } from "../../src/base/errors.js";
import type { Text } from "../../src/base/text.js";
import { text } from "../../src/base/text.js";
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
import type { Request } from "../../src/discord/request.js";
import { ladderTitle } from "../../src/discord/screens/leaderboard.js";
import {
  chosenVariant,
  DIFFICULTY_OPTION,
  findTable,
  suggestTableOrMaze,
  TABLE_OPTION,
} from "../../src/discord/table-options.js";
import type { Subcommand } from "./subcommand.js";

export const removeMemberScores: Subcommand = {
  name: "remove-scores",
  description: text("command.settings.remove-scores"),
  options: [required(memberOption(text("option.remove-scores.member")))],
  async execute(request) {
    const member = request.member("member");
    if (!member) throw new Refused(text("scores.which-member"));
    return askFirst(
      text("scores.ask-remove", { name: member.name }),
      makeButtonId(removeMemberScores.name, member.userId),
      text("scores.yes-remove"),
    );
  },
  async confirmed({ arcade, visitor }, [userId = ""]) {
    if (!/^\d+$/.test(userId)) throw garbled();
    await removeScores(arcade, visitor.scope, userId);
    return {
      delivery: "update",
      text: text("scores.removed"),
    };
  },
};

export const resetTable: Subcommand = {
  name: "reset-table",
  description: text("command.settings.reset-table"),
  options: [
    required(
      choiceOption("game", text("option.reset-table.game"), RANKED_SLOTS),
    ),
    DIFFICULTY_OPTION,
    suggestedOption("maze", text("option.reset-table.maze")),
    TABLE_OPTION,
  ],
  autocomplete: suggestTableOrMaze,
  async execute(request) {
    const slot = request.neededChoice("game", RANKED_SLOTS);
    const { variant, title } = await chosenTable(request, slot);
    const id = makeButtonId(resetTable.name, slot, variant);
    return askFirst(
      text("scores.ask-reset", { title }),
      id,
      text("scores.yes-reset"),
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
      text: text("scores.reset"),
    };
  },
};

async function chosenTable(
  request: Request,
  slot: Slot,
): Promise<{ variant: string; title: Text | string }> {
  const game = modeOf(slot).game;
  if (game?.kind !== "puzzle") {
    const typed = request.text(TABLE_OPTION.name);
    const table = typed ? await findTable(request, typed) : undefined;
    if (table && table.slot !== slot)
      throw new Refused(text("scores.other-game"));
    const variant = table?.variant ?? (await chosenVariant(request, slot));
    return { variant, title: ladderTitle(slot, variant) };
  }
  const name = request.text("maze");
  if (!name) throw new Refused(text("scores.which-maze"));
  const puzzle = findPuzzle(
    game,
    await listPuzzles(request.arcade, request.visitor.scope, game),
    name,
  );
  return { variant: puzzle.variant, title: labelOf(game, puzzle) };
}

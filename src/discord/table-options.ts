import type { Slot } from "../arcade/modes.js";
import { modeOf } from "../arcade/modes.js";
import { serverVariant } from "../arcade/play/setup.js";
import { readSettings } from "../arcade/servers/settings.js";
import { Refused } from "../base/errors.js";
import type { Word } from "../base/text.js";
import { text } from "../base/text.js";
import { DIFFICULTIES } from "../engine/difficulty.js";
import { titleOf } from "../engine/game.js";
import { garbled } from "./button-id.js";
import { choiceOption, type Option } from "./command.js";
import type { Request } from "./request.js";

const CUSTOM = "custom";
const TABLE_DIFFICULTIES: readonly Word[] = [...DIFFICULTIES, CUSTOM];

export const DIFFICULTY_OPTION: Option = choiceOption(
  "difficulty",
  text("option.difficulty"),
  TABLE_DIFFICULTIES,
);

/** The variant that the `difficulty` option means, for a game with scores. */
export async function chosenVariant(
  request: Request,
  slot: Slot,
): Promise<string> {
  const { game, variant: fixed } = modeOf(slot);
  if (fixed) return fixed;
  if (game?.kind !== "scored") throw new Error(`${slot} has no scores`);
  const settings = await readSettings(request.arcade, request.visitor.scope);
  const difficulty = request.choice("difficulty", TABLE_DIFFICULTIES);
  if (!difficulty) return serverVariant(settings, game);
  const variant =
    difficulty === CUSTOM
      ? settings.customs[game.id]
      : game.variants.forDifficulty(difficulty);
  if (variant) return variant;
  throw new Refused(text("table.no-custom", { game: titleOf(game) }));
}

/** For a slot and a variant that came from a button. */
export function checkScoreTable(slot: Slot, variant: string): void {
  const { game } = modeOf(slot);
  if (game?.kind !== "scored" || !game.variants.settings(variant))
    throw garbled();
}

import { serverVariant } from "../arcade/play/setup.js";
import { DAILY, type Slot } from "../arcade/records.js";
import { readSettings } from "../arcade/servers/settings.js";
import { UserError } from "../base/errors.js";
import { DIFFICULTIES } from "../engine/game.js";
import { DAILY_GAME, findGame, GAME_IDS, gameNamed } from "../games/index.js";
import { garbled } from "./button-id.js";
import { choiceOption, type Option } from "./command.js";
import type { Request } from "./request.js";

const CUSTOM: string = "custom";
const TABLE_DIFFICULTIES: readonly string[] = [...DIFFICULTIES, CUSTOM];

export const RANKED_SLOTS: readonly Slot[] = [...GAME_IDS, DAILY];

export const DIFFICULTY_OPTION: Option = choiceOption(
  "difficulty",
  "Which table; the server's own if left out",
  TABLE_DIFFICULTIES,
);

/** The variant that the `difficulty` option means, for a game with scores. */
export async function chosenVariant(
  request: Request,
  slot: Slot,
): Promise<string> {
  if (slot === DAILY) return DAILY_GAME.variant;
  const game = gameNamed(slot);
  const settings = await readSettings(request.arcade, request.visitor.scope);
  const difficulty = request.choice("difficulty", TABLE_DIFFICULTIES);
  if (!difficulty) return serverVariant(settings, game);
  const variant =
    difficulty === CUSTOM
      ? settings.customs[game.id]
      : game.variants?.forDifficulty(difficulty);
  if (variant) return variant;
  throw new UserError(
    `No custom rules are set for ${game.manual.title} here. ` +
      "Choose another difficulty.",
  );
}

/** For a slot and a variant that came from a button. */
export function checkScoreTable(slot: Slot, variant: string): void {
  const game = slot === DAILY ? DAILY_GAME.game : findGame(slot);
  if (!game?.variants?.settings(variant)) throw garbled();
}

import { ApplicationCommandOptionType } from "discord.js";
import { changeSettings } from "../../src/arcade/servers/settings.js";
import {
  choiceOption,
  type Option,
  required,
  switchOption,
} from "../../src/discord/command.js";
import type { Request } from "../../src/discord/request.js";
import { lines, note } from "../../src/discord/screen.js";
import { DIFFICULTIES } from "../../src/engine/game.js";
import { orThrow } from "../../src/engine/refusal.js";
import { GAME_IDS, GAMES } from "../../src/games/index.js";
import {
  type Custom,
  DEFAULT_CUSTOM,
  MAX_LAST_LEVEL,
  MAX_SAFE_TELEPORTS,
  makeCustomVariant,
  parseCustomVariant,
} from "../../src/games/robots/custom.js";
import { robots } from "../../src/games/robots/index.js";
import { MAX_ROBOTS } from "../../src/games/robots/rules.js";
import { difficultyLine } from "./show.js";
import type { Subcommand } from "./subcommand.js";

const NEW_GAMES_ONLY: string =
  "Games under way keep the rules that they began with.";

const CUSTOM_OPTIONS: Readonly<Record<keyof Custom, Option>> = {
  robots: amount("robots", "Robots on level 1", 0, MAX_ROBOTS),
  moreRobots: amount("more-robots", "Robots added each level", 0, MAX_ROBOTS),
  fast: amount("fast", "Fast robots on level 1", 0, MAX_ROBOTS),
  moreFast: amount("more-fast", "Fast robots added each level", 0, MAX_ROBOTS),
  lastLevel: amount("last-level", "Clearing it wins", 1, MAX_LAST_LEVEL),
  safeTeleports: amount(
    "safe-teleports",
    "Held at the start, and at most",
    0,
    MAX_SAFE_TELEPORTS,
  ),
  pushing: switchOption("pushing", "Whether rubble can be pushed"),
  guard: switchOption("guard", "Whether fatal steps are refused"),
};

export const difficulty: Subcommand = {
  name: "difficulty",
  description: "Set the difficulty of new games",
  options: [
    required(choiceOption("level", "How hard", DIFFICULTIES)),
    choiceOption("game", "Which game; all if left out", GAME_IDS),
  ],
  async execute(request) {
    const level = request.neededChoice("level", DIFFICULTIES);
    const named = request.choice("game", GAME_IDS);
    const games = GAMES.filter((game) => !named || game.id === named);
    const changes = Object.fromEntries(games.map((game) => [game.id, level]));
    const settings = await changeSettings(
      request.arcade,
      request.visitor.scope,
      (old) => ({
        difficulties: { ...old.difficulties, ...changes },
      }),
    );
    return note(
      lines(
        ...games.map((game) => difficultyLine(settings, game)),
        NEW_GAMES_ONLY,
      ),
    );
  },
};

export const custom: Subcommand = {
  name: "custom",
  description:
    "Set your own Robots rules. What you leave out stays as you last set it",
  options: Object.values(CUSTOM_OPTIONS),
  async execute(request) {
    const settings = await changeSettings(
      request.arcade,
      request.visitor.scope,
      (old) => {
        const base =
          parseCustomVariant(old.customs[robots.id] ?? "") ?? DEFAULT_CUSTOM;
        const variant = orThrow(
          makeCustomVariant({ ...base, ...givenFields(request) }),
        );
        return {
          difficulties: { ...old.difficulties, [robots.id]: variant },
          customs: { ...old.customs, [robots.id]: variant },
        };
      },
    );
    const table = "These rules have a leaderboard of their own.";
    return note(
      lines(difficultyLine(settings, robots), `${table} ${NEW_GAMES_ONLY}`),
    );
  },
};

function amount(
  name: string,
  description: string,
  least: number,
  most: number,
): Option {
  const type = ApplicationCommandOptionType.Integer;
  return { type, name, description, min_value: least, max_value: most };
}

function givenFields(request: Request): Partial<Custom> {
  return Object.fromEntries(
    Object.entries(CUSTOM_OPTIONS).flatMap(([field, { name }]) => {
      const value = request.value(name);
      return value === undefined ? [] : [[field, Number(value)]];
    }),
  );
}

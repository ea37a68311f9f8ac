import { changeSettings } from "../../src/arcade/servers/settings.js";
import { lines, spaced, type Text, text } from "../../src/base/text.js";
import {
  choiceOption,
  integerOption,
  type Option,
  required,
  switchOption,
} from "../../src/discord/command.js";
import type { Request } from "../../src/discord/request.js";
import { privateNote } from "../../src/discord/screen.js";
import type { Subcommand } from "../../src/discord/subcommands.js";
import { DIFFICULTIES } from "../../src/engine/difficulty.js";
import { orThrow } from "../../src/engine/refusal.js";
import { GAME_IDS, GAMES } from "../../src/games/index.js";
import {
  type CustomRules,
  DEFAULT_CUSTOM,
  MAX_LAST_LEVEL,
  MAX_SAFE_TELEPORTS,
  makeCustomVariant,
  parseCustomVariant,
} from "../../src/games/robots/custom.js";
import { robots } from "../../src/games/robots/index.js";
import { MAX_ROBOTS } from "../../src/games/robots/rules.js";
import { difficultyLine } from "./lines.js";

const NEW_GAMES_ONLY: Text = text("settings.new-games-only");

const CUSTOM_OPTIONS: Readonly<Record<keyof CustomRules, Option>> = {
  robots: integerOption("robots", text("option.custom.robots"), 0, MAX_ROBOTS),
  moreRobots: integerOption(
    "more-robots",
    text("option.custom.more-robots"),
    0,
    MAX_ROBOTS,
  ),
  fast: integerOption("fast", text("option.custom.fast"), 0, MAX_ROBOTS),
  moreFast: integerOption(
    "more-fast",
    text("option.custom.more-fast"),
    0,
    MAX_ROBOTS,
  ),
  lastLevel: integerOption(
    "last-level",
    text("option.custom.last-level"),
    1,
    MAX_LAST_LEVEL,
  ),
  safeTeleports: integerOption(
    "safe-teleports",
    text("option.custom.safe-teleports"),
    0,
    MAX_SAFE_TELEPORTS,
  ),
  pushing: switchOption("pushing", text("option.custom.pushing")),
  guard: switchOption("guard", text("option.custom.guard")),
};

export const difficulty: Subcommand = {
  name: "difficulty",
  description: text("command.settings.difficulty"),
  options: [
    required(
      choiceOption("level", text("option.difficulty.level"), DIFFICULTIES),
    ),
    choiceOption("game", text("option.difficulty.game"), GAME_IDS),
  ],
  async execute(request) {
    const level = request.neededChoice("level", DIFFICULTIES);
    const named = request.choice("game", GAME_IDS);
    const games = GAMES.filter((game) => !named || game.id === named);
    const changes = Object.fromEntries(games.map((game) => [game.id, level]));
    const settings = await changeSettings(
      request.arcade,
      request.caller.scope,
      (old) => ({
        difficulties: { ...old.difficulties, ...changes },
      }),
    );
    return privateNote(
      lines(
        ...games.map((game) => difficultyLine(settings, game)),
        NEW_GAMES_ONLY,
      ),
    );
  },
};

export const custom: Subcommand = {
  name: "custom",
  description: text("command.settings.custom"),
  options: Object.values(CUSTOM_OPTIONS),
  async execute(request) {
    const settings = await changeSettings(
      request.arcade,
      request.caller.scope,
      (old) => {
        const base =
          parseCustomVariant(old.customs[robots.id] ?? "") ?? DEFAULT_CUSTOM;
        const fields = {
          ...base,
          ...old.customFields,
          ...givenFields(request),
        };
        const variant = orThrow(makeCustomVariant(fields));
        return {
          customFields: fields,
          difficulties: { ...old.difficulties, [robots.id]: variant },
          customs: { ...old.customs, [robots.id]: variant },
        };
      },
    );
    const table = text("settings.own-table");
    return privateNote(
      lines(difficultyLine(settings, robots), spaced(table, NEW_GAMES_ONLY)),
    );
  },
};

function givenFields(request: Request): Partial<CustomRules> {
  return Object.fromEntries(
    Object.entries(CUSTOM_OPTIONS).flatMap(([field, { name }]) => {
      const value = request.value(name);
      return value === undefined ? [] : [[field, Number(value)]];
    }),
  );
}

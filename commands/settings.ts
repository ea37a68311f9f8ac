import { ApplicationCommandOptionType, PermissionFlagsBits } from "discord.js";
import { Refused } from "../src/base/errors.js";
import { text } from "../src/base/text.js";
import {
  type ButtonHandler,
  type ButtonHandlers,
  type CommandData,
  commandData,
  described,
  serverOnly,
} from "../src/discord/command.js";
import type { Request } from "../src/discord/request.js";
import type { Choice, Reply } from "../src/discord/screen.js";
import { announce } from "./settings/announce.js";
import { champion } from "./settings/champion.js";
import { endEarly, event } from "./settings/events.js";
import { language } from "./settings/language.js";
import { addMaze, removeMaze } from "./settings/mazes.js";
import { boards, channels, view } from "./settings/places.js";
import { custom, difficulty } from "./settings/rules.js";
import { removeMemberScores, resetTable } from "./settings/scores.js";
import { show } from "./settings/show.js";
import type { Subcommand } from "./settings/subcommand.js";
import { timezone } from "./settings/timezone.js";

const SUBCOMMANDS: readonly Subcommand[] = [
  show,
  difficulty,
  custom,
  channels,
  boards,
  view,
  language,
  event,
  endEarly,
  addMaze,
  removeMaze,
  removeMemberScores,
  resetTable,
  timezone,
  announce,
  champion,
];

export const data: CommandData = {
  ...serverOnly(
    commandData(
      "settings",
      text("command.settings"),
      SUBCOMMANDS.map(({ name, description, options }) => ({
        type: ApplicationCommandOptionType.Subcommand,
        name,
        ...described(description),
        options,
      })),
    ),
  ),
  default_member_permissions: String(PermissionFlagsBits.ManageGuild),
};

export async function execute(request: Request): Promise<Reply> {
  return subcommandOf(request).execute(request);
}

export async function autocomplete(request: Request): Promise<Choice[]> {
  return subcommandOf(request).autocomplete?.(request) ?? [];
}

export const buttons: ButtonHandlers = Object.fromEntries(
  SUBCOMMANDS.flatMap(({ name, confirmed }) =>
    confirmed ? [[name, forAdmins(confirmed)]] : [],
  ),
);

function subcommandOf(request: Request): Subcommand {
  request.checkAdmin();
  const found = SUBCOMMANDS.find(({ name }) => name === request.subcommand);
  if (!found) throw new Refused(text("settings.unknown"));
  return found;
}

function forAdmins(handler: ButtonHandler): ButtonHandler {
  return async (request, parts) => {
    request.checkAdmin();
    return handler(request, parts);
  };
}

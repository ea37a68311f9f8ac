import { PermissionFlagsBits } from "discord.js";
import { text } from "../src/base/text.js";
import type { Request } from "../src/discord/request.js";
import type { Reply } from "../src/discord/screen.js";
import { groupCommand, type Subcommand } from "../src/discord/subcommands.js";
import { announce } from "./settings/announce.js";
import { champion } from "./settings/champion.js";
import { endEarly, event } from "./settings/events.js";
import { language } from "./settings/language.js";
import { addMaze, removeMaze } from "./settings/mazes.js";
import { menu } from "./settings/menu.js";
import { show } from "./settings/panel.js";
import { boards, channels, view } from "./settings/places.js";
import { custom, difficulty } from "./settings/rules.js";
import { removeMemberScores, resetTable } from "./settings/scores.js";
import { timezone } from "./settings/timezone.js";

const SUBCOMMANDS: readonly Subcommand[] = [
  show,
  menu,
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

export const { data, execute, autocomplete, buttons, needsServer } =
  groupCommand({
    name: "settings",
    description: text("command.settings"),
    permission: PermissionFlagsBits.ManageGuild,
    check: (request) => request.checkAdmin(),
    unknown: text("settings.unknown"),
    subcommands: SUBCOMMANDS,
  });

/** For the ⚙️ of `/play`. */
export async function openPanel(request: Request): Promise<Reply> {
  request.checkAdmin();
  return show.execute(request);
}

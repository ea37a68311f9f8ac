import { isShared } from "../src/arcade/caller.js";
import {
  type Overview,
  readOverview,
} from "../src/arcade/contests/overview.js";
import { SPRINT } from "../src/arcade/modes.js";
import { allowsChannel } from "../src/arcade/servers/settings.js";
import { text } from "../src/base/text.js";
import { parseWord } from "../src/discord/button-id.js";
import {
  type ButtonHandlers,
  type Command,
  type CommandData,
  commandData,
} from "../src/discord/command.js";
import type { Request } from "../src/discord/request.js";
import type { Screen } from "../src/discord/screen.js";
import {
  MENU,
  MENU_ITEMS,
  type MenuItem,
  OPEN_MENU,
  personalMenu,
} from "../src/discord/screens/menu.js";

import * as challenge from "./challenge.js";
import * as coop from "./coop.js";
import * as daily from "./daily.js";
import * as duel from "./duel.js";
import * as event from "./event.js";
import * as help from "./help.js";
import * as leaderboard from "./leaderboard.js";
import * as maze from "./maze.js";
import * as robots from "./robots.js";
import * as roundup from "./roundup.js";
import * as settings from "./settings.js";

/** A button runs its command, under all of that command's rules. */
const COMMANDS: Readonly<Record<MenuItem, Command["execute"]>> = {
  daily: daily.execute,
  sprint: (request) =>
    robots.execute(request.withOptions({ mode: SPRINT.slot })),
  robots: robots.execute,
  maze: maze.execute,
  roundup: roundup.execute,
  event: event.execute,
  duel: duel.execute,
  coop: coop.execute,
  challenge: challenge.execute,
  tables: leaderboard.execute,
  help: help.execute,
  settings: settings.openPanel,
};

export const data: CommandData = commandData("play", text("command.play"));

export async function execute(request: Request): Promise<Screen> {
  const overview = await readOverview(request.arcade, request.caller);
  const works = whatWorks(request, overview);
  return { ...personalMenu(overview, works), delivery: "private" };
}

export const buttons: ButtonHandlers = {
  [OPEN_MENU]: execute,
  [MENU]: (request, [item]) => COMMANDS[parseWord(item, MENU_ITEMS)](request),
};

function whatWorks(
  { caller, mayPost, isAdmin }: Request,
  { settings, banned, event }: Overview,
): Record<MenuItem, boolean> {
  const alone = allowsChannel(settings, caller);
  const contests = alone && !banned && isShared(caller);
  const rooms = alone && !banned && (mayPost || !isShared(caller));
  return {
    daily: contests,
    sprint: alone,
    robots: alone,
    maze: alone,
    roundup: alone,
    event: contests && !!event,
    duel: rooms,
    coop: rooms,
    challenge: contests && mayPost,
    tables: true,
    help: true,
    settings: isAdmin,
  };
}

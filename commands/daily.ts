import { dailyStart } from "../src/arcade/play/daily.js";
import { open } from "../src/arcade/play/opening.js";
import {
  type CommandData,
  commandData,
  serverOnly,
} from "../src/discord/command.js";
import type { Request } from "../src/discord/request.js";
import type { Screen } from "../src/discord/screen.js";
import { gameScreen } from "../src/discord/screens/game.js";

export const data: CommandData = serverOnly(
  commandData(
    "daily",
    "Today's Robots: the same five levels for everyone, and one try",
  ),
);

export async function execute(request: Request): Promise<Screen> {
  const { id, arcade, visitor } = request;
  const opened = await open(arcade, visitor, dailyStart(id, visitor));
  return gameScreen(request, opened, "private");
}

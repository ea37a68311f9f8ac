import {
  type CommandData,
  choiceOption,
  commandData,
} from "../src/discord/command.js";
import type { Request } from "../src/discord/request.js";
import { lines, note, type Screen } from "../src/discord/screen.js";
import { buttonLegend, glyphLegend } from "../src/discord/screens/legend.js";
import { GAME_IDS, gameNamed } from "../src/games/index.js";
import { robots } from "../src/games/robots/index.js";

export const data: CommandData = commandData(
  "help",
  "How to play, in one screen",
  [choiceOption("game", "Which game to explain", GAME_IDS)],
);

export async function execute(request: Request): Promise<Screen> {
  const game = gameNamed(request.choice("game", GAME_IDS) ?? robots.id);
  const { manual } = game;
  return note(
    lines(
      `${manual.emoji} **${manual.title}** · ` +
        `start or resume with \`/${game.id}\``,
      manual.goal,
      ...manual.rules.map((rule) => `- ${rule}`),
      `**Board** ${glyphLegend(manual)}`,
      `**Buttons** ${buttonLegend(manual, game.hint !== undefined)}`,
      `**Games** ${GAME_IDS.map((id) => `\`/${id}\``).join(" ")} ` +
        "`/daily`, and `/help game:` for their rules",
      "**Results** `/leaderboard` `/winners` `/stats` `/replay`",
      "**You** `/view` for phones, colour, pictures or screen readers · " +
        "`/quit` · `/forget-me`",
    ),
  );
}

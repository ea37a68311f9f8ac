import { lines, spaced, text } from "../src/base/text.js";
import {
  type CommandData,
  choiceOption,
  commandData,
} from "../src/discord/command.js";
import { code } from "../src/discord/markdown.js";
import type { Request } from "../src/discord/request.js";
import { note, type Screen } from "../src/discord/screen.js";
import { buttonLegend, glyphLegend } from "../src/discord/screens/legend.js";
import { padOf } from "../src/discord/screens/pads.js";
import { goalOf, titleOf } from "../src/engine/game.js";
import { GAME_IDS, gameNamed } from "../src/games/index.js";
import { robots } from "../src/games/robots/index.js";

export const data: CommandData = commandData("help", text("command.help"), [
  choiceOption("game", text("option.help.game"), GAME_IDS),
]);

export async function execute(request: Request): Promise<Screen> {
  const game = gameNamed(request.choice("game", GAME_IDS) ?? robots.id);
  const games = spaced(...GAME_IDS.map((id) => code(`/${id}`)));
  return note(
    lines(
      text("help.heading", {
        emoji: game.emoji,
        title: titleOf(game),
        command: game.id,
      }),
      goalOf(game),
      text(`${game.id}.rules`),
      text("help.board", { legend: glyphLegend(game) }),
      text("help.buttons", {
        legend: buttonLegend(game, padOf(game)),
      }),
      text("help.commands", { games }),
    ),
  );
}

import {
  facts,
  lines,
  spaced,
  type Text,
  text,
  type Word,
} from "../src/base/text.js";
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
import { roomPadLegend } from "../src/discord/screens/room-buttons.js";
import { type Game, goalOf } from "../src/engine/game.js";
import type { SharedGame } from "../src/engine/shared-game.js";
import { GAME_IDS, gameNamed } from "../src/games/index.js";
import { robots } from "../src/games/robots/index.js";
import { findSharedGame, SHARED_GAMES } from "../src/games/shared/index.js";

const TOPICS: readonly Word[] = [
  ...GAME_IDS,
  ...SHARED_GAMES.map(({ id }) => id),
];

export const data: CommandData = commandData("help", text("command.help"), [
  choiceOption("game", text("option.help.game"), TOPICS),
]);

export async function execute(request: Request): Promise<Screen> {
  const topic = request.choice("game", TOPICS) ?? robots.id;
  const shared = findSharedGame(topic);
  const games = spaced(...TOPICS.map((id) => code(`/${id}`)));
  return note(
    lines(
      shared ? sharedHelp(shared) : soloHelp(gameNamed(topic)),
      text("help.commands", { games }),
    ),
  );
}

function soloHelp(game: Game): Text {
  return lines(
    heading(game),
    goalOf(game),
    text(`${game.id}.rules`),
    text("help.board", { legend: glyphLegend(game) }),
    text("help.buttons", { legend: buttonLegend(game, padOf(game)) }),
  );
}

function sharedHelp(game: SharedGame): Text {
  const legend = facts(text("legend.arrows"), roomPadLegend());
  return lines(
    heading(game),
    text(`${game.id}.brief`),
    text(`${game.id}.rules`),
    text("help.board", { legend: glyphLegend(game) }),
    text("help.buttons", { legend }),
    text("room.help"),
  );
}

function heading({ id, emoji }: Game | SharedGame): Text {
  const title = text(`${id}.title`);
  return text("help.heading", { emoji, title, command: id });
}

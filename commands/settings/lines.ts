import {
  channelLinks,
  difficultyOf,
} from "../../src/arcade/servers/settings.js";
import { serverVariant } from "../../src/arcade/sessions/setup.js";
import type { ServerSettings } from "../../src/arcade/shapes.js";
import { type Text, text, word } from "../../src/base/text.js";
import { DEFAULT_STYLE } from "../../src/engine/board.js";
import { difficultyName } from "../../src/engine/difficulty.js";
import { type Game, titleOf } from "../../src/engine/game.js";

export function difficultyLine(settings: ServerSettings, game: Game): Text {
  const value =
    game.kind === "scored"
      ? game.variants.describe(serverVariant(settings, game))
      : text(`${game.id}.difficulty`, {
          difficulty: difficultyName(difficultyOf(settings, game)),
        });
  return text("settings.difficulty", {
    emoji: game.emoji,
    game: titleOf(game),
    value,
  });
}

export function channelsLine(settings: ServerSettings, most?: number): Text {
  if (settings.channels.length === 0) return text("settings.anywhere");
  return text("settings.channels", { channels: channelLinks(settings, most) });
}

export function boardsLine({ privateBoards }: ServerSettings): Text {
  return text(
    privateBoards ? "settings.boards.private" : "settings.boards.public",
  );
}

export function viewLine({ style = DEFAULT_STYLE }: ServerSettings): Text {
  return text("settings.view", { style: word(style) });
}

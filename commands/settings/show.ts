import { readChampionState } from "../../src/arcade/announcements/champion.js";
import { readAnnouncements } from "../../src/arcade/announcements/queue.js";
import { listPuzzles } from "../../src/arcade/puzzles/library.js";
import { MAX_UPLOADS } from "../../src/arcade/puzzles/uploads.js";
import {
  channelLinks,
  difficultyOf,
  readSettings,
} from "../../src/arcade/servers/settings.js";
import { readCalendar } from "../../src/arcade/servers/timezone.js";
import { serverVariant } from "../../src/arcade/sessions/setup.js";
import type { ServerSettings } from "../../src/arcade/shapes.js";
import { lines, type Text, text, word } from "../../src/base/text.js";
import { markdown } from "../../src/discord/markdown.js";
import type { Request } from "../../src/discord/request.js";
import { MAX_CONTENT, privateNote } from "../../src/discord/screen.js";
import type { Subcommand } from "../../src/discord/subcommands.js";
import { DEFAULT_STYLE } from "../../src/engine/board.js";
import { difficultyName } from "../../src/engine/difficulty.js";
import { type Game, titleOf } from "../../src/engine/game.js";
import { GAMES } from "../../src/games/index.js";
import { maze } from "../../src/games/maze/index.js";
import { announceLine } from "./announce.js";
import { championLine } from "./champion.js";
import { eventLine } from "./events.js";
import { languageLine } from "./language.js";
import { timezoneLine } from "./timezone.js";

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

export const show: Subcommand = {
  name: "show",
  description: text("command.settings.show"),
  async execute(request) {
    const { arcade, caller, language } = request;
    const settings = await readSettings(arcade, caller.scope);
    const above = GAMES.map((game) => difficultyLine(settings, game));
    const below = await otherLines(request, settings);
    const around = (channels: Text): Text => lines(...above, channels, below);
    const fits = (whole: Text): boolean =>
      markdown(language, whole).length <= MAX_CONTENT;
    // The channels give way, as the one part that can be of any length.
    let whole = around(channelsLine(settings));
    for (let most = settings.channels.length - 1; most > 0; most--) {
      if (fits(whole)) break;
      whole = around(channelsLine(settings, most));
    }
    return privateNote(whole);
  },
};

async function otherLines(
  request: Request,
  settings: ServerSettings,
): Promise<Text> {
  const { arcade, caller } = request;
  const mazes = await listPuzzles(arcade, caller.scope, maze);
  const own = mazes.length - maze.puzzles.builtIn.size;
  return lines(
    boardsLine(settings),
    viewLine(settings),
    languageLine(settings),
    text("settings.own-mazes", { own, most: MAX_UPLOADS }),
    timezoneLine(await readCalendar(arcade, caller.scope), arcade.now()),
    await eventLine(request),
    announceLine(await readAnnouncements(arcade, caller.scope)),
    championLine(await readChampionState(arcade, caller.scope)),
    text("settings.guide"),
  );
}

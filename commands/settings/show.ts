import { serverVariant } from "../../src/arcade/play/setup.js";
import { MAX_UPLOADS } from "../../src/arcade/puzzles/uploads.js";
import { type ServerSettings, shelfKey } from "../../src/arcade/records.js";
import {
  difficultyOf,
  readSettings,
} from "../../src/arcade/servers/settings.js";
import { lines, note } from "../../src/discord/screen.js";
import type { Game } from "../../src/engine/game.js";
import { GAMES } from "../../src/games/index.js";
import { maze } from "../../src/games/maze/index.js";
import { readRecord } from "../../src/store/transaction.js";
import type { Subcommand } from "./subcommand.js";

export function difficultyLine(settings: ServerSettings, game: Game): string {
  const { manual, variants, puzzles } = game;
  const value = variants
    ? variants.describe(serverVariant(settings, game))
    : `${difficultyOf(settings, game)}, for random ${puzzles?.noun}s`;
  return `${manual.emoji} **${manual.title}:** ${value}`;
}

export function channelsLine({ channels }: ServerSettings): string {
  const links = channels.map((id) => `<#${id}>`).join(", ");
  return `**Games may start in:** ${links || "any channel"}`;
}

export function boardsLine({ privateBoards }: ServerSettings): string {
  return `**New boards:** ${privateBoards ? "private" : "public"}`;
}

export const show: Subcommand = {
  name: "show",
  description: "Show this server's settings",
  async execute({ arcade, visitor }) {
    const settings = await readSettings(arcade, visitor.scope);
    const own = await readRecord(arcade, visitor.scope, shelfKey(maze.id));
    return note(
      lines(
        ...GAMES.map((game) => difficultyLine(settings, game)),
        channelsLine(settings),
        boardsLine(settings),
        `**Own mazes:** ${own?.length ?? 0} of ${MAX_UPLOADS}`,
      ),
    );
  },
};

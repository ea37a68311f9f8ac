import { ApplicationCommandOptionType } from "discord.js";
import {
  findPuzzle,
  listPuzzles,
  MAX_NAME_LENGTH,
} from "../../src/arcade/puzzles/library.js";
import {
  type Added,
  addUpload,
  checkUpload,
  nameFromFile,
  removeUpload,
  type Shelf,
} from "../../src/arcade/puzzles/uploads.js";
import type { PuzzleSummary } from "../../src/arcade/records.js";
import { UserError } from "../../src/base/errors.js";
import { decodeText } from "../../src/base/text-file.js";
import { makeButtonId } from "../../src/discord/button-id.js";
import { required, suggestedOption } from "../../src/discord/command.js";
import { askFirst } from "../../src/discord/confirming.js";
import { checkAttachment, download } from "../../src/discord/link/download.js";
import type { Request } from "../../src/discord/request.js";
import { lines, type Screen } from "../../src/discord/screen.js";
import { suggestPuzzles } from "../../src/discord/screens/puzzles.js";
import { puzzleLabel } from "../../src/discord/screens/winners.js";
import { orThrow } from "../../src/engine/refusal.js";
import { makeMazeFile, parseMaze } from "../../src/games/maze/file.js";
import { maze } from "../../src/games/maze/index.js";
import type { Subcommand } from "./subcommand.js";

export const addMaze: Subcommand = {
  name: "add-maze",
  description: "Add a maze of your own, from a text file",
  options: [
    {
      type: ApplicationCommandOptionType.Attachment,
      name: "file",
      description: "H player, R robot, * fence, + post, O gate",
      required: true,
    },
    {
      type: ApplicationCommandOptionType.String,
      name: "name",
      description: "What to call it; the file's name if left out",
      max_length: MAX_NAME_LENGTH,
    },
  ],
  async execute(request) {
    const file = request.attachment("file");
    if (!file) throw new UserError("Attach the maze as a text file.");
    checkAttachment(file, request.apiUrl);
    const shelf = shelfOf(request);
    const name = await checkUpload(
      shelf,
      request.text("name") ?? nameFromFile(file.filename),
    );
    return {
      delivery: "private",
      async later() {
        const text = decodeText(await download(file.url));
        return report(await addUpload(shelf, name, orThrow(parseMaze(text))));
      },
    };
  },
};

export const removeMaze: Subcommand = {
  name: "remove-maze",
  description: "Remove one of this server's mazes, and its winners",
  options: [required(suggestedOption("name", "Which maze"))],
  autocomplete: (request) => suggestPuzzles(request, maze, "name", isUpload),
  async execute(request) {
    const mazes = await listPuzzles(
      request.arcade,
      request.visitor.scope,
      maze,
    );
    const found = findPuzzle(maze, mazes, request.text("name") ?? "");
    if (!isUpload(found)) {
      throw new UserError(
        "That maze is built in. To clear its winners, " +
          "use /settings reset-table.",
      );
    }
    const id = makeButtonId(removeMaze.name, found.variant);
    return askFirst(
      `Remove **${puzzleLabel(found)}** and its winners?`,
      id,
      "Remove it",
    );
  },
  async confirmed(request, [variant = ""]) {
    await removeUpload(shelfOf(request), variant);
    return {
      delivery: "update",
      text: "The maze and its winners are removed.",
    };
  },
};

function shelfOf({ arcade, visitor }: Request): Shelf {
  return { arcade, scope: visitor.scope, game: maze };
}

function isUpload({ name }: PuzzleSummary): boolean {
  return !maze.puzzles?.builtIn.has(name);
}

function report({
  summary,
  warnings,
  replaced,
}: Added): Omit<Screen, "delivery"> {
  const { name, width, height, par } = summary;
  const text = lines(
    `✅ Added **${puzzleLabel(summary)}**: ${height} x ${width}, ` +
      `par ${par ?? "unknown"}. Play it with \`/maze name:${name}\``,
    ...warnings.map((warning) => `⚠️ ${warning}`),
    replaced &&
      "It replaces a different grid, so it starts a new winners table. " +
        "The old grid is attached: add it again to get it back, " +
        "with its winners.",
  );
  return {
    text,
    files: replaced && [
      { name: "replaced-maze.txt", data: makeMazeFile(replaced) },
    ],
  };
}

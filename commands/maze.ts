import type { Command } from "../src/discord/command.js";
import { puzzleCommand } from "../src/discord/replies/puzzle-command.js";
import { maze } from "../src/games/maze/index.js";

export const {
  data,
  execute,
  autocomplete,
  buttons,
}: Required<Omit<Command, "needsServer">> = puzzleCommand(maze);

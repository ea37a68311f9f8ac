import type { Command } from "../src/discord/command.js";
import { playCommand } from "../src/discord/replies/starting.js";
import { roundup } from "../src/games/roundup/index.js";

export const { data, execute }: Command = playCommand(roundup);

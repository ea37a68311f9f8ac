import type { Command } from "../src/discord/command.js";
import { playCommand } from "../src/discord/replies/starting.js";
import { robots } from "../src/games/robots/index.js";

export const { data, execute }: Command = playCommand(robots);

export type { Subcommand } from "../../src/discord/subcommands.js";

// discord-gamecord's Snake, from the folder where it has been installed.
import { createRequire } from "node:module";
import { join } from "node:path";
import { Partials } from "discord.js";
import { serve } from "./client.js";

interface Gamecord {
  readonly Snake: new (options: object) => { startGame(): Promise<void> };
}

const { Snake }: Gamecord = createRequire(
  join(process.argv[2] ?? "", "package.json"),
)("discord-gamecord");

await serve(
  (message) =>
    message.isChatInputCommand() &&
    new Snake({ message, isSlashGame: true }).startGame(),
  // Snake edits through the channel, which must therefore be cached.
  [Partials.Channel],
);

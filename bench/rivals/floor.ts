// The least that a discord.js bot can do: answer with a ready-made message.
import type { BaseMessageOptions } from "discord.js";
import { serve } from "./client.js";

const message: BaseMessageOptions = JSON.parse(process.argv[2] ?? "");

await serve((interaction) => {
  if (interaction.isButton()) return interaction.update(message);
  return interaction.isChatInputCommand() && interaction.reply(message);
});

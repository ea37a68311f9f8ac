import { ApplicationCommandOptionType, ChannelType } from "discord.js";
import {
  changeSettings,
  MAX_CHANNELS,
} from "../../src/arcade/servers/settings.js";
import { UserError } from "../../src/base/errors.js";
import { choiceOption, required } from "../../src/discord/command.js";
import { note } from "../../src/discord/screen.js";
import { boardsLine, channelsLine } from "./show.js";
import type { Subcommand } from "./subcommand.js";

const ACTIONS = ["add", "remove", "anywhere"] as const;
const VISIBILITIES = ["public", "private"] as const;

export const channels: Subcommand = {
  name: "channels",
  description:
    "Choose the channels where games may start. Threads follow their parent",
  options: [
    required(
      choiceOption(
        "action",
        "Change the list, or empty it to allow anywhere",
        ACTIONS,
      ),
    ),
    {
      type: ApplicationCommandOptionType.Channel,
      name: "channel",
      description: "Which channel; this one if left out",
      channel_types: [
        ChannelType.GuildText,
        ChannelType.GuildAnnouncement,
        ChannelType.GuildForum,
        ChannelType.GuildVoice,
      ],
    },
  ],
  async execute(request) {
    const { arcade, visitor } = request;
    const action = request.neededChoice("action", ACTIONS);
    const channel = request.text("channel") ?? visitor.channels.at(-1) ?? "";
    const settings = await changeSettings(arcade, visitor.scope, (old) => ({
      channels:
        action === "anywhere" ? [] : edited(old.channels, action, channel),
    }));
    return note(channelsLine(settings));
  },
};

export const boards: Subcommand = {
  name: "boards",
  description: "Choose whether everyone sees a game, or only its player",
  options: [
    required(choiceOption("visibility", "Who sees new boards", VISIBILITIES)),
  ],
  async execute(request) {
    const privateBoards =
      request.neededChoice("visibility", VISIBILITIES) === "private";
    const { arcade, visitor } = request;
    return note(
      boardsLine(
        await changeSettings(arcade, visitor.scope, () => ({ privateBoards })),
      ),
    );
  },
};

function edited(
  listed: readonly string[],
  action: "add" | "remove",
  channel: string,
): string[] {
  const others = listed.filter((id) => id !== channel);
  if (action === "remove") {
    if (others.length < listed.length) return others;
    throw new UserError(
      "That channel is not on the list. To keep games out of it, " +
        "add the channels where they belong.",
    );
  }
  if (others.length < MAX_CHANNELS) return [...others, channel];
  throw new UserError(
    `The list holds ${MAX_CHANNELS} channels at most. Remove one first.`,
  );
}

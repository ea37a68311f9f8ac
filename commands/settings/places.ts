import {
  type ApplicationCommandOptionAllowedChannelTypes,
  ApplicationCommandOptionType,
  ChannelType,
} from "discord.js";
import {
  changeSettings,
  MAX_CHANNELS,
  readSettings,
} from "../../src/arcade/servers/settings.js";
import { Refused } from "../../src/base/errors.js";
import { facts, lines, markup, type Text, text } from "../../src/base/text.js";
import {
  choiceOption,
  described,
  required,
} from "../../src/discord/command.js";
import type { Request } from "../../src/discord/request.js";
import { privateNote, type Screen } from "../../src/discord/screen.js";
import type { Subcommand } from "../../src/discord/subcommands.js";
import { STYLES } from "../../src/engine/board.js";
import { boardsLine, channelsLine, viewLine } from "./lines.js";

const ACTIONS = ["add", "remove", "anywhere"] as const;
export const VISIBILITIES = ["public", "private"] as const;
export const GAME_CHANNELS: ApplicationCommandOptionAllowedChannelTypes[] = [
  ChannelType.GuildText,
  ChannelType.GuildAnnouncement,
  ChannelType.GuildForum,
  ChannelType.GuildVoice,
];

export const channels: Subcommand = {
  name: "channels",
  description: text("command.settings.channels"),
  options: [
    required(choiceOption("action", text("option.channels.action"), ACTIONS)),
    {
      type: ApplicationCommandOptionType.Channel,
      name: "channel",
      ...described(text("option.channels.channel")),
      channel_types: GAME_CHANNELS,
    },
  ],
  async execute(request) {
    const { arcade, caller } = request;
    const action = request.neededChoice("action", ACTIONS);
    const channel = request.text("channel") ?? caller.channels.at(-1) ?? "";
    if (action === "remove") {
      const { channels: listed } = await readSettings(arcade, caller.scope);
      if (!listed.includes(channel)) return offerRemoval(listed);
    }
    return privateNote(await edit(request, action, channel));
  },
  async confirmed(request) {
    return {
      delivery: "update",
      text: await edit(request, "remove", request.picked),
    };
  },
};

export const boards: Subcommand = {
  name: "boards",
  description: text("command.settings.boards"),
  options: [
    required(
      choiceOption(
        "visibility",
        text("option.boards.visibility"),
        VISIBILITIES,
      ),
    ),
  ],
  async execute(request) {
    const privateBoards =
      request.neededChoice("visibility", VISIBILITIES) === "private";
    const { arcade, caller } = request;
    return privateNote(
      boardsLine(
        await changeSettings(arcade, caller.scope, () => ({ privateBoards })),
      ),
    );
  },
};

async function edit(
  { arcade, caller }: Request,
  action: (typeof ACTIONS)[number],
  channel: string,
): Promise<Text> {
  const settings = await changeSettings(arcade, caller.scope, (old) => {
    if (action === "anywhere") return { channels: [] };
    const others = old.channels.filter((id) => id !== channel);
    if (action === "remove") return { channels: others };
    if (others.length < MAX_CHANNELS) return { channels: [...others, channel] };
    throw new Refused(text("settings.channels-full", { most: MAX_CHANNELS }));
  });
  return channelsLine(settings);
}

/** Discord's own picker cannot offer a channel that has been deleted. */
function offerRemoval(listed: readonly string[]): Screen {
  const unlisted = text("settings.not-listed");
  if (listed.length === 0) return privateNote(unlisted);
  const choices = listed.map((value, index) => ({
    name: text("settings.nth-channel", { number: index + 1 }),
    value,
  }));
  const key = choices.map(({ name, value }) =>
    facts(name, markup(`<#${value}>`)),
  );
  const prompt = text("settings.remove-which");
  return {
    ...privateNote(lines(unlisted, text("settings.remove-listed"), ...key)),
    menus: [{ id: channels.name, prompt, choices }],
  };
}

export const view: Subcommand = {
  name: "view",
  description: text("command.settings.view"),
  options: [required(choiceOption("style", text("option.view.style"), STYLES))],
  async execute(request) {
    const style = request.neededChoice("style", STYLES);
    const { arcade, caller } = request;
    const settings = await changeSettings(arcade, caller.scope, () => ({
      style,
    }));
    return privateNote(
      lines(viewLine(settings), text("settings.view-applies")),
    );
  },
};

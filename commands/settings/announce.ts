import type { ApplicationCommandOptionAllowedChannelTypes } from "discord.js";
import { ApplicationCommandOptionType, ChannelType } from "discord.js";
import type { Announcements } from "../../src/arcade/announcement-shapes.js";
import { setPostChannel } from "../../src/arcade/announcements/queue.js";
import {
  allowsChannel,
  readSettings,
} from "../../src/arcade/servers/settings.js";
import { Refused } from "../../src/base/errors.js";
import { lines, markup, type Text, text } from "../../src/base/text.js";
import { postTo } from "../../src/discord/announcements/channel.js";
import { askToRetry } from "../../src/discord/announcements/refusals.js";
import { described } from "../../src/discord/command.js";
import { inviteLink } from "../../src/discord/link/application.js";
import type { Request } from "../../src/discord/request.js";
import { type Content, privateNote } from "../../src/discord/screen.js";
import { PLAY_DAILY_BUTTON } from "../../src/discord/screens/announcements.js";
import type { Subcommand } from "../../src/discord/subcommands.js";

export const NEWS_CHANNELS: ApplicationCommandOptionAllowedChannelTypes[] = [
  ChannelType.GuildText,
  ChannelType.GuildAnnouncement,
];

const GREETING: Content = {
  text: text("announce.greeting"),
  buttons: [[PLAY_DAILY_BUTTON]],
};

export const announce: Subcommand = {
  name: "announce",
  description: text("command.settings.announce"),
  options: [
    {
      type: ApplicationCommandOptionType.Channel,
      name: "channel",
      ...described(text("option.announce.channel")),
      channel_types: NEWS_CHANNELS,
    },
  ],
  async execute(request) {
    const channel = request.text("channel");
    if (channel) {
      const run = (): Promise<Content> => switchOn(request, channel);
      return { delivery: "private", needsNoWorker: true, run };
    }
    const { arcade, caller } = request;
    return privateNote(
      announceLine(await setPostChannel(arcade, caller.scope, undefined)),
    );
  },
};

export function announceLine({ audience, stopped }: Announcements): Text {
  if (audience) return text("announce.on", { channel: link(audience.channel) });
  if (!stopped) return text("announce.off");
  return text(`announce.stopped.${stopped.why}`, {
    channel: link(stopped.channel),
  });
}

async function switchOn(request: Request, channel: string): Promise<Content> {
  const { arcade, caller, account, language, id } = request;
  const audience = { channel, language };
  const first = { channel, language: request.languages.of("public") };
  const fault = await postTo(account, first, GREETING, id).catch(askToRetry);
  if (fault) {
    const invite = markup(`<${inviteLink(account.applicationId)}>`);
    throw new Refused(
      text(`announce.refused.${fault}`, { channel: link(channel), invite }),
    );
  }
  const announcements = await setPostChannel(arcade, caller.scope, audience);
  const settings = await readSettings(arcade, caller.scope);
  const playable = allowsChannel(settings, { ...caller, channels: [channel] });
  return {
    text: lines(
      announceLine(announcements),
      !playable && text("announce.no-games"),
    ),
  };
}

function link(channel: string): Text {
  return markup(`<#${channel}>`);
}

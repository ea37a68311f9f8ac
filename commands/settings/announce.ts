import { ApplicationCommandOptionType, ChannelType } from "discord.js";
import { announceTo } from "../../src/arcade/announcements/notices.js";
import type { Announcements } from "../../src/arcade/announcements/shapes.js";
import {
  allowsChannel,
  readSettings,
} from "../../src/arcade/servers/settings.js";
import { Refused } from "../../src/base/errors.js";
import { lines, markup, type Text, text } from "../../src/base/text.js";
import { described } from "../../src/discord/command.js";
import { inviteLink } from "../../src/discord/link/application.js";
import type { Request } from "../../src/discord/request.js";
import { note } from "../../src/discord/screen.js";
import {
  PLAY_DAILY_BUTTON,
  type Post,
} from "../../src/discord/screens/notices.js";
import type { Subcommand } from "../../src/discord/subcommands.js";
import { postTo } from "../../src/discord/unasked/channel.js";
import { askToRetry } from "../../src/discord/unasked/refusals.js";

const GREETING: Post = {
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
      channel_types: [ChannelType.GuildText, ChannelType.GuildAnnouncement],
    },
  ],
  async execute(request) {
    const channel = request.text("channel");
    if (channel) {
      const later = (): Promise<Post> => switchOn(request, channel);
      return { delivery: "private", light: true, later };
    }
    const { arcade, visitor } = request;
    return note(
      announceLine(await announceTo(arcade, visitor.scope, undefined)),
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

async function switchOn(request: Request, channel: string): Promise<Post> {
  const { arcade, visitor, account, language, id } = request;
  const audience = { channel, language };
  const first = { channel, language: request.languages.of("public") };
  const fault = await postTo(account.rest, first, GREETING, id).catch(
    askToRetry,
  );
  if (fault) {
    const invite = markup(`<${inviteLink(account.applicationId)}>`);
    throw new Refused(
      text(`announce.refused.${fault}`, { channel: link(channel), invite }),
    );
  }
  const announcements = await announceTo(arcade, visitor.scope, audience);
  const settings = await readSettings(arcade, visitor.scope);
  const playable = allowsChannel(settings, { ...visitor, channels: [channel] });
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

import {
  ApplicationCommandType,
  ChannelType,
  ComponentType,
  InteractionType,
  MessageFlags,
  PermissionFlagsBits,
} from "discord.js";
import { UserError } from "../base/errors.js";
import {
  type Click,
  type Definition,
  type FileValue,
  type Message,
  OPTION,
  type OptionValue,
  type Person,
  type Place,
  type Slash,
} from "./model.js";
import { nextSnowflake } from "./snowflake.js";

export type Payload = Record<string, unknown>;

/** Stores a member's file, and describes it as Discord would. */
export type Host = (file: FileValue) => Payload & { id: string };

export const APPLICATION = {
  id: "100000000000000001",
  name: "RoboText",
  flags: 0,
} as const;

export const BOT_USER: Payload = { ...userPayload(APPLICATION), bot: true };

const MEMBER_PERMISSIONS: bigint =
  PermissionFlagsBits.ViewChannel | PermissionFlagsBits.SendMessages;

/** What an interaction says that the bot may do in its channel. */
export const GRANTS: Payload = {
  app_permissions: String(MEMBER_PERMISSIONS | PermissionFlagsBits.AttachFiles),
  attachment_size_limit: 10 * 2 ** 20,
};

const LONG_AGO: string = "2024-01-01T00:00:00.000Z";

export function guildPayload(id: string): Payload {
  return {
    id,
    name: "Preview",
    unavailable: false,
    joined_at: LONG_AGO,
    roles: [],
    channels: [],
    members: [],
  };
}

/** The part that every interaction has. */
export function interactionPayload(
  id: string,
  person: Person,
  place: Place,
): Payload {
  const { server, parent } = place;
  const user = userPayload(person);
  const extra = person.admin ? PermissionFlagsBits.ManageGuild : 0n;
  const permissions = String(MEMBER_PERMISSIONS | extra);
  const inServer = parent ? ChannelType.PublicThread : ChannelType.GuildText;
  return {
    id,
    application_id: APPLICATION.id,
    token: `interaction-token-${id}`,
    version: 1,
    locale: "en-GB",
    entitlements: [],
    authorizing_integration_owners: { 0: server ?? "0" },
    channel_id: place.id,
    channel: {
      id: place.id,
      type: server ? inServer : ChannelType.DM,
      guild_id: server,
      parent_id: parent,
    },
    guild_id: server,
    ...(server
      ? { member: { user, permissions, roles: [], joined_at: LONG_AGO } }
      : { user }),
  };
}

export function clickPayload(
  { customId, values }: Click,
  message: Message,
): Payload {
  const kind = values ? ComponentType.StringSelect : ComponentType.Button;
  return {
    type: InteractionType.MessageComponent,
    data: { custom_id: customId, component_type: kind, values },
    message: messagePayload(message),
  };
}

export function messagePayload(message: Message): Payload {
  const { id, content, components, attachments } = message;
  return {
    id,
    type: 0,
    channel_id: message.place.id,
    author: BOT_USER,
    timestamp: LONG_AGO,
    flags: message.private ? MessageFlags.Ephemeral : 0,
    content,
    components,
    attachments,
    embeds: [],
    mentions: [],
    mention_roles: [],
  };
}

export function slashPayload(
  slash: Slash,
  commands: readonly Definition[],
  host: Host,
): Payload {
  const [name, subcommand] = slash.command.split(" ");
  const command = find(commands, name);
  const leaf = subcommand ? find(command.options, subcommand) : command;
  const resolved = { users: {}, attachments: {} };
  const given = Object.entries(slash.options ?? {}).map(([option, value]) => ({
    name: option,
    type: find(leaf.options, option).type,
    value: resolve(value, resolved, host),
    focused: option === slash.focused || undefined,
  }));
  const options = subcommand
    ? [{ name: subcommand, type: OPTION.subcommand, options: given }]
    : given;
  return {
    type: slash.focused
      ? InteractionType.ApplicationCommandAutocomplete
      : InteractionType.ApplicationCommand,
    data: {
      id: nextSnowflake(),
      name,
      type: ApplicationCommandType.ChatInput,
      options,
      resolved,
    },
  };
}

function userPayload({ id, name }: Person): Payload {
  return {
    id,
    username: name,
    global_name: name,
    discriminator: "0",
    avatar: null,
  };
}

function find(
  definitions: readonly Definition[] | undefined,
  name: string | undefined,
): Definition {
  const found = definitions?.find((definition) => definition.name === name);
  if (!found)
    throw new UserError(`The bot has registered nothing called ${name}.`);
  return found;
}

/** Discord sends a user or a file as an id, with the details beside. */
function resolve(
  value: OptionValue,
  resolved: Record<"users" | "attachments", Payload>,
  host: Host,
): string | number | boolean {
  if (typeof value !== "object") return value;
  if ("id" in value) {
    resolved.users[value.id] = userPayload(value);
    return value.id;
  }
  const attachment = host(value);
  resolved.attachments[attachment.id] = attachment;
  return attachment.id;
}

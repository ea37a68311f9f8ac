import {
  type APIApplicationCommandInteractionDataOption,
  type APIAttachment,
  type APIInteraction,
  type APIInteractionDataResolved,
  type APIUser,
  ApplicationCommandOptionType,
  ChannelType,
  MessageFlags,
  PermissionFlagsBits,
} from "discord.js";
import {
  type Arcade,
  type Caller,
  isInServer,
  personalScope,
} from "../arcade/arcade.js";
import { Refused } from "../base/errors.js";
import { looksBlank } from "../base/strings.js";
import { list, text } from "../base/text.js";
import type { Language } from "../text/catalogue.js";
import type { Workers } from "../work/workers.js";
import { AnswerLanguages } from "./languages.js";
import type { Account } from "./link/account.js";
import type { Delivery } from "./screen.js";

export interface Services {
  readonly arcade: Arcade;
  readonly workers: Workers;
  readonly account: Account;
  /** Set when Discord is reached through a proxy or a stand-in. */
  readonly apiUrl: string | undefined;
}

type PlainValue = string | number | boolean;

/** An interaction's data, with subcommands and menus made uniform. */
interface InteractionInput {
  readonly options?: readonly APIApplicationCommandInteractionDataOption[];
  readonly resolved?: APIInteractionDataResolved;
  readonly values?: readonly string[];
}

const THREADS: readonly ChannelType[] = [
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
  ChannelType.AnnouncementThread,
];

const MANAGERS: bigint =
  PermissionFlagsBits.ManageGuild | PermissionFlagsBits.Administrator;
const MODERATORS: bigint =
  PermissionFlagsBits.ModerateMembers | PermissionFlagsBits.Administrator;

/** An interaction as plain data. It holds no token to answer with. */
export class Request implements Services {
  readonly id: string;
  readonly arcade: Arcade;
  readonly workers: Workers;
  readonly account: Account;
  readonly apiUrl: string | undefined;
  readonly caller: Caller;
  readonly languages: AnswerLanguages;
  readonly subcommand: string | undefined;
  /** The message that was pressed. */
  readonly messageId: string | undefined;
  /** Whether the pressed button is on a message that everyone sees. */
  readonly onPublicMessage: boolean;
  readonly #permissions: string;
  readonly #inThread: boolean;
  readonly #input: InteractionInput;

  constructor(services: Services, interaction: APIInteraction) {
    this.id = interaction.id;
    this.arcade = services.arcade;
    this.workers = services.workers;
    this.account = services.account;
    this.apiUrl = services.apiUrl;
    this.caller = callerOf(interaction);
    this.messageId = interaction.message?.id;
    const { message } = interaction;
    this.onPublicMessage =
      !!message && !((message.flags ?? 0) & MessageFlags.Ephemeral);
    this.languages = new AnswerLanguages(
      "locale" in interaction ? interaction.locale : undefined,
      this.onPublicMessage,
    );
    this.#permissions = interaction.member?.permissions ?? "0";
    this.#inThread = isThread(interaction.channel);
    const input = (interaction.data ?? {}) as InteractionInput;
    const first = input.options?.[0];
    const nested = first?.type === ApplicationCommandOptionType.Subcommand;
    this.subcommand = nested ? first.name : undefined;
    this.#input = nested ? { ...input, options: first.options } : input;
  }

  /** Servers can override a command's permissions, and buttons have none. */
  checkAdmin(): void {
    if (this.#has(MANAGERS)) return;
    throw new Refused(text("fault.not-admin"));
  }

  checkModerator(): void {
    if (this.#has(MODERATORS)) return;
    throw new Refused(text("moderate.forbidden"));
  }

  get isAdministrator(): boolean {
    return this.#has(PermissionFlagsBits.Administrator);
  }

  /** Discord would let an answer through where the member may not write. */
  get mayPost(): boolean {
    if (!isInServer(this.caller) || this.isAdministrator) return true;
    return this.#has(
      this.#inThread
        ? PermissionFlagsBits.SendMessagesInThreads
        : PermissionFlagsBits.SendMessages,
    );
  }

  /** A public answer is private where the member may not post. */
  allowed(wanted: Delivery): Delivery {
    return wanted === "public" && !this.mayPost ? "private" : wanted;
  }

  /** Refuses an action that is of no use unless others can see it. */
  checkMayPost(): void {
    if (this.mayPost) return;
    throw new Refused(
      this.#inThread ? text("fault.no-post-thread") : text("fault.no-post"),
    );
  }

  /** The language of a private answer. */
  get language(): Language {
    return this.languages.of("private");
  }

  loadLanguages(): Promise<void> {
    return this.languages.load(this.arcade, this.caller);
  }

  /** What was picked from a menu. */
  get picked(): string {
    return this.#input.values?.[0] ?? "";
  }

  /** The option that is being typed, in a request for suggestions. */
  get focused(): string | undefined {
    return this.#input.options?.find((it) => "focused" in it && it.focused)
      ?.name;
  }

  value(name: string): PlainValue | undefined {
    const option = this.#input.options?.find((each) => each.name === name);
    return option && "value" in option ? option.value : undefined;
  }

  text(name: string): string | undefined {
    return this.value(name)?.toString();
  }

  /** Checked here too, since a client's list of commands can be stale. */
  choice<Word extends string>(
    name: string,
    words: readonly Word[],
  ): Word | undefined {
    return this.value(name) === undefined
      ? undefined
      : this.neededChoice(name, words);
  }

  neededChoice<Word extends string>(
    name: string,
    words: readonly Word[],
  ): Word {
    const word = words.find((each) => each === this.value(name));
    if (word !== undefined) return word;
    throw new Refused(
      text("fault.unknown-choice", { option: name, choices: list(words) }),
    );
  }

  /** The member that an option names, in the same place as the caller. */
  member(name: string): Caller | undefined {
    const userId = this.text(name);
    if (userId === undefined) return undefined;
    const { users, members } = this.#input.resolved ?? {};
    const shown = displayName(users?.[userId], members?.[userId]?.nick);
    return { ...this.caller, userId, name: shown };
  }

  /**
   * The member that an option names. It refuses one who could not come and
   * play.
   */
  guest(name: string): Caller | undefined {
    const guest = this.member(name);
    if (!guest) return undefined;
    const { members } = this.#input.resolved ?? {};
    if (!isInServer(this.caller)) throw new Refused(text("invite.in-dm"));
    if (guest.userId === this.caller.userId)
      throw new Refused(text("invite.self"));
    if (this.isBot(name)) throw new Refused(text("invite.bot"));
    if (!members?.[guest.userId])
      throw new Refused(text("invite.outsider", { name: guest.name }));
    return guest;
  }

  /** Whether the user that this option names is a bot. */
  isBot(name: string): boolean {
    return this.#input.resolved?.users?.[this.text(name) ?? ""]?.bot === true;
  }

  attachment(name: string): APIAttachment | undefined {
    return this.#input.resolved?.attachments?.[this.text(name) ?? ""];
  }

  /** Whether the member has any of these permissions in this channel. */
  #has(permissions: bigint): boolean {
    return (BigInt(this.#permissions) & permissions) !== 0n;
  }
}

function isThread(channel: APIInteraction["channel"]): boolean {
  return !!channel && THREADS.includes(channel.type);
}

function displayName(user: APIUser | undefined, nick?: string | null): string {
  const names = [nick, user?.global_name, user?.username];
  return names.find((name) => name && !looksBlank(name)) ?? "Someone";
}

function callerOf(interaction: APIInteraction): Caller {
  const { member, channel, guild_id: server } = interaction;
  const user = member?.user ?? interaction.user;
  if (!user) throw new Error("The interaction names no user");
  const channels = [channel?.id ?? interaction.channel_id ?? ""];
  // Any other channel's parent is only its category.
  if (channel && isThread(channel) && "parent_id" in channel) {
    channels.push(channel.parent_id ?? "");
  }
  const scope = server ?? personalScope(user.id);
  return {
    scope,
    userId: user.id,
    name: displayName(user, member?.nick),
    channels,
  };
}

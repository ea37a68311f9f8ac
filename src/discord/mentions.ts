import {
  type APIApplicationCommand,
  ApplicationCommandOptionType,
} from "discord.js";
import { MAX_CONTENT } from "./screen.js";

// Makes each command that a message names into a mention that can be clicked.

/** By a command's full name, such as "settings show": its id on Discord. */
export type CommandMentions = ReadonlyMap<string, string>;

export const NO_MENTIONS: CommandMentions = new Map();

const CODE_BLOCK = /```.*?```/;
/** A command with any subcommand, and then its options. */
const QUOTED = /`\/([a-z-]+(?: [a-z-]+(?![a-z:-]))?)( [^`]*)?`/;
/** A command, and a next word that may be its subcommand. */
const BARE = /(?<![\w/<:.\\`-])\/([a-z-]+)( [a-z-]+)?/;
/** It matches a code block only to leave that as it is. */
const NAMED: RegExp = new RegExp(
  [CODE_BLOCK, QUOTED, BARE].map(({ source }) => source).join("|"),
  "gs",
);

/** A command with subcommands can be mentioned only through one of them. */
export function mentionsOf(
  commands: readonly APIApplicationCommand[],
): CommandMentions {
  return new Map(
    commands.flatMap(({ id, name, options = [] }) => {
      const inner = options.filter(
        ({ type }) => type === ApplicationCommandOptionType.Subcommand,
      );
      const names =
        inner.length > 0 ? inner.map((it) => `${name} ${it.name}`) : [name];
      return names.map((it) => [it, id] as const);
    }),
  );
}

/** Mentions are long, so a message that they would overfill goes without. */
export function withMentions(content: string, ids: CommandMentions): string {
  if (!content.includes("/")) return content;
  const mention = (name: string): string | undefined =>
    ids.has(name) ? `</${name}:${ids.get(name)}>` : undefined;
  const linked = content.replace(
    NAMED,
    (whole, quoted?: string, options?: string, bare?: string, next = "") => {
      if (quoted)
        return (
          mention(quoted)?.concat(options ? ` \`${options.trim()}\`` : "") ??
          whole
        );
      return (
        (bare && (mention(bare + next) ?? mention(bare)?.concat(next))) ?? whole
      );
    },
  );
  return linked.length <= MAX_CONTENT ? linked : content;
}

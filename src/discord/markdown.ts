import { printable, shorten } from "../engine/text.js";

const MARKUP: RegExp = /[\\`*_~|<>[\]]|^[#-]|:(?=\/\/|[\w+-]+:)/g;
/** Stops `@everyone` from even looking like a mention. */
const BROKEN_AT: string = "@\u200b";
const NAME_LENGTH: number = 40;

/** Text that shows as it was typed, in at most `limit` characters. */
export function plain(text: string, limit: number = NAME_LENGTH): string {
  const escaped = printable(text)
    .replace(MARKUP, "\\$&")
    .replaceAll("@", BROKEN_AT);
  return shorten(escaped, limit);
}

/** Starts on the line after the fence, which some phones need. */
export function codeBlock(body: string, language: string = ""): string {
  return `\`\`\`${language}\n${body}\n\`\`\``;
}

/** Shown in each reader's own time zone, as "in 3 hours". */
export function timestamp(time: number): string {
  return `<t:${Math.floor(time / 1000)}:R>`;
}

export function channelLinks(channels: readonly string[]): string {
  return channels.map((id) => `<#${id}>`).join(", ");
}

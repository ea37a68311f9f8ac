import {
  type APIActionRowComponent,
  type APIApplicationCommandOptionChoice,
  type APIButtonComponent,
  type APIComponentInMessageActionRow,
  type APIInteractionResponseCallbackData,
  ButtonStyle,
  ComponentType,
  type RawFile,
} from "discord.js";
import { shorten } from "../base/strings.js";
import type { Language } from "../text/catalogue.js";
import { say } from "../text/say.js";
import { markdown } from "./markdown.js";
import {
  type Button,
  type Choice,
  type Content,
  MAX_CHOICE_NAME,
  type SelectMenu,
} from "./screen.js";

type ActionRow = APIActionRowComponent<APIComponentInMessageActionRow>;

export interface MessagePayload {
  readonly data: APIInteractionResponseCallbackData;
  readonly files: RawFile[] | undefined;
}

const MAX_ALT_TEXT = 1024;

const TONES = {
  primary: ButtonStyle.Primary,
  danger: ButtonStyle.Danger,
} as const;

/**
 * Plain JSON, since the builder classes cost a fifth of a press. An edit
 * keeps whatever it leaves out, so components and files are always listed.
 */
export function makeMessage(screen: Content, askers: Language): MessagePayload {
  const { text, buttons = [], menus = [], files, ping } = screen;
  const { language = askers } = screen;
  const data: APIInteractionResponseCallbackData = {
    content: markdown(language, text),
    components: [
      ...menus.map((menu) => menuRow(menu, language)),
      ...buttons
        .filter((row) => row.length > 0)
        .map((row) => buttonRow(row, language)),
    ],
    attachments: (files ?? []).map(({ name, altText }, index) => ({
      id: String(index),
      filename: name,
      description: altText && shorten(say(language, altText), MAX_ALT_TEXT),
    })),
    allowed_mentions: { parse: [], users: ping ? [ping] : undefined },
  };
  return { data, files: files?.map(({ name, data }) => ({ name, data })) };
}

export function makeChoices(
  choices: readonly Choice[],
  language: Language,
): APIApplicationCommandOptionChoice<string>[] {
  return choices.map(({ name, value }) => ({
    name: shorten(say(language, name), MAX_CHOICE_NAME),
    value,
  }));
}

function buttonRow(buttons: readonly Button[], language: Language): ActionRow {
  const components = buttons.map((button) => makeButton(button, language));
  return { type: ComponentType.ActionRow, components };
}

function makeButton(
  { id, emoji, label, tone, disabled }: Button,
  language: Language,
): APIButtonComponent {
  return {
    type: ComponentType.Button,
    style: tone ? TONES[tone] : ButtonStyle.Secondary,
    custom_id: id,
    emoji: emoji ? { name: emoji } : undefined,
    label: label && say(language, label),
    disabled: disabled || undefined,
  };
}

function menuRow(
  { id, prompt, choices }: SelectMenu,
  language: Language,
): ActionRow {
  const options = makeChoices(choices, language).map(({ name, value }) => ({
    label: name,
    value,
  }));
  return {
    type: ComponentType.ActionRow,
    components: [
      {
        type: ComponentType.StringSelect,
        custom_id: id,
        placeholder: say(language, prompt),
        options,
      },
    ],
  };
}

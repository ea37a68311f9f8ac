import {
  type APIActionRowComponent,
  type APIButtonComponent,
  type APIComponentInMessageActionRow,
  type APIInteractionResponseCallbackData,
  ButtonStyle,
  ComponentType,
  type RawFile,
} from "discord.js";
import type { Button, Menu, Screen } from "./screen.js";

type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

export interface Message {
  readonly data: APIInteractionResponseCallbackData;
  readonly files: RawFile[] | undefined;
}

const TONES = {
  primary: ButtonStyle.Primary,
  danger: ButtonStyle.Danger,
} as const;

/**
 * Plain JSON, since the builder classes cost a fifth of a press. An edit
 * keeps whatever it leaves out, so components and files are always listed.
 */
export function makeMessage(screen: Omit<Screen, "delivery">): Message {
  const { text, buttons = [], menus = [], files } = screen;
  const data: APIInteractionResponseCallbackData = {
    content: text,
    components: [
      ...menus.map(menuRow),
      ...buttons.filter((row) => row.length > 0).map(buttonRow),
    ],
    attachments: (files ?? []).map(({ name, altText }, index) => ({
      id: String(index),
      filename: name,
      description: altText,
    })),
    allowed_mentions: { parse: [] },
  };
  return { data, files: files?.map(({ name, data }) => ({ name, data })) };
}

function buttonRow(buttons: readonly Button[]): Row {
  return { type: ComponentType.ActionRow, components: buttons.map(makeButton) };
}

function makeButton({
  id,
  emoji,
  label,
  tone,
  disabled,
}: Button): APIButtonComponent {
  return {
    type: ComponentType.Button,
    style: tone ? TONES[tone] : ButtonStyle.Secondary,
    custom_id: id,
    emoji: emoji ? { name: emoji } : undefined,
    label,
    disabled: disabled || undefined,
  };
}

function menuRow({ id, prompt, choices }: Menu): Row {
  const options = choices.map(({ name, value }) => ({ label: name, value }));
  return {
    type: ComponentType.ActionRow,
    components: [
      {
        type: ComponentType.StringSelect,
        custom_id: id,
        placeholder: prompt,
        options,
      },
    ],
  };
}

import type { Text, Value } from "../base/text.js";
export interface Button {
  readonly id: string;
  readonly emoji?: string;
  readonly label?: Text | string;
  readonly tone?: "primary" | "danger";
  readonly disabled?: boolean;
}

export interface Choice {
  readonly name: Value;
  readonly value: string;
}

export interface Menu {
  readonly id: string;
  readonly prompt: Value;
  readonly choices: readonly Choice[];
}

export interface Upload {
  readonly name: string;
  readonly data: Uint8Array | string;
  readonly altText?: Text | string;
}

/** A new message for all, one for the asker alone, or an edit in place. */
export type Delivery = "public" | "private" | "update";

export interface Screen {
  readonly delivery: Delivery;
  readonly text: Text | string;
  readonly buttons?: readonly (readonly Button[])[];
  readonly menus?: readonly Menu[];
  readonly files?: readonly Upload[];
  /** What to show in place of `text` if the files cannot be sent. */
  withoutFiles?(): Text;
}

/** A screen that may take longer than Discord waits for an answer. */
export interface Later {
  readonly delivery: Delivery;
  later(): Promise<Omit<Screen, "delivery">>;
}

export type Reply = Screen | Later;

export const MAX_CONTENT: number = 2000;
export const MAX_CHOICES: number = 25;
export const MAX_CHOICE_NAME: number = 100;

export function note(text: Text | string): Screen {
  return { delivery: "private", text };
}

export function lines(
  ...parts: readonly (string | false | undefined)[]
): string {
  return parts.filter(Boolean).join("\n");
}

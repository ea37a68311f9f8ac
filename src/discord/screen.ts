export interface Button {
  readonly id: string;
  readonly emoji?: string;
  readonly label?: string;
  readonly tone?: "primary" | "danger";
  readonly disabled?: boolean;
}

export interface Choice {
  readonly name: string;
  readonly value: string;
}

export interface Menu {
  readonly id: string;
  readonly prompt: string;
  readonly choices: readonly Choice[];
}

export interface Upload {
  readonly name: string;
  readonly data: Uint8Array | string;
  readonly altText?: string;
}

/** A new message for all, one for the asker alone, or an edit in place. */
export type Delivery = "public" | "private" | "update";

export interface Screen {
  readonly delivery: Delivery;
  /** Markdown. Anything that a user wrote goes through `plain` first. */
  readonly text: string;
  readonly buttons?: readonly (readonly Button[])[];
  readonly menus?: readonly Menu[];
  readonly files?: readonly Upload[];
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

export function note(text: string): Screen {
  return { delivery: "private", text };
}

export function lines(
  ...parts: readonly (string | false | undefined)[]
): string {
  return parts.filter(Boolean).join("\n");
}

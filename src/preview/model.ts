// Shared with the page, so it imports nothing.

export interface Person {
  readonly id: string;
  readonly name: string;
  readonly admin?: boolean;
}

export interface Place {
  readonly id: string;
  readonly name?: string;
  /** Not set in a DM. */
  readonly server?: string;
  /** Set for a thread. */
  readonly parent?: string;
}

export interface Component {
  readonly type: number;
  readonly custom_id: string;
  readonly style?: number;
  readonly label?: string;
  readonly emoji?: { readonly name: string };
  readonly disabled?: boolean;
  readonly placeholder?: string;
  readonly options?: readonly {
    readonly label: string;
    readonly value: string;
  }[];
}

export interface ComponentRow {
  readonly type: number;
  readonly components: readonly Component[];
}

export interface Attachment {
  readonly id: string;
  readonly filename: string;
  readonly description?: string;
}

export interface Message {
  readonly id: string;
  readonly place: Place;
  /** Whose command or press it answers. */
  readonly asker: Person;
  readonly command: string | undefined;
  readonly private: boolean;
  readonly thinking: boolean;
  readonly content: string;
  readonly components: readonly ComponentRow[];
  readonly attachments: readonly Attachment[];
}

export interface Choice {
  readonly name: string;
  readonly value: string;
}

/** A registered command, a subcommand or an option. */
export interface Definition {
  readonly name: string;
  readonly description: string;
  readonly type?: number;
  readonly options?: readonly Definition[];
  readonly choices?: readonly Choice[];
  readonly required?: boolean;
  readonly autocomplete?: boolean;
}

export const OPTION = {
  subcommand: 1,
  string: 3,
  integer: 4,
  boolean: 5,
  user: 6,
  channel: 7,
  attachment: 11,
} as const;

export interface FileValue {
  readonly filename: string;
  readonly base64: string;
}

export type OptionValue = string | number | boolean | Person | FileValue;

export interface Slash {
  /** Such as "robots" or "settings show". */
  readonly command: string;
  readonly options?: Readonly<Record<string, OptionValue>>;
  /** Makes it a request for suggestions for this option. */
  readonly focused?: string;
}

export interface Click {
  readonly messageId: string;
  readonly customId: string;
  /** Set for a menu. */
  readonly values?: readonly string[];
}

export type Deed = Slash | Click;

/** What the page is told when it opens. */
export interface World {
  readonly people: readonly Person[];
  readonly places: readonly Place[];
  readonly commands: readonly Definition[];
}

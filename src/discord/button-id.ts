// Buttons on old messages must keep working: add kinds, but change none.

import type { BoardRef } from "../arcade/play/pressing.js";
import { type Session, SLOTS } from "../arcade/records.js";
import { Refused } from "../base/errors.js";
import { text } from "../base/text.js";

/** The kind of every button on a game's own message. */
export const PAD: string = "p";

export interface PadPress {
  readonly owner: string;
  readonly ref: BoardRef;
  readonly action: string;
}

const SEPARATOR: string = ":";
const PAD_PARTS: number = 5;

export function makeButtonId(
  kind: string,
  ...parts: readonly (string | number)[]
): string {
  return [kind, ...parts].join(SEPARATOR);
}

export function parseButtonId(id: string): { kind: string; parts: string[] } {
  const parts = id.split(SEPARATOR);
  return { kind: parts.shift() ?? "", parts };
}

/** Add an action to it to get a button's id. */
export function padPrefix(
  owner: string,
  { slot, id, revision }: Session,
): string {
  return makeButtonId(PAD, slot, owner, id, revision, "");
}

export function parsePadPress(parts: readonly string[]): PadPress {
  const [slot = "", owner = "", sessionId = "", revision = "", action = ""] =
    parts;
  if (parts.length !== PAD_PARTS || !SLOTS.includes(slot)) throw garbled();
  return {
    owner,
    ref: { slot, sessionId, revision: parseCount(revision) },
    action,
  };
}

export function parseCount(part: string | undefined): number {
  if (!/^\d{1,9}$/.test(part ?? "")) throw garbled();
  return Number(part);
}

export function parseWord<Word extends string>(
  part: string | undefined,
  words: readonly Word[],
): Word {
  const word = words.find((each) => each === part);
  if (word === undefined) throw garbled();
  return word;
}

export function garbled(): Refused {
  return new Refused(text("fault.unknown-button"));
}

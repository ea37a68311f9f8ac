import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { deserialize, serialize } from "node:v8";
import { messageOf } from "../base/errors.js";
import type { StoredFile } from "./call.js";
import type { Messages } from "./messages.js";
import type { Message } from "./model.js";

interface Transcript {
  readonly messages: readonly Message[];
  readonly files: readonly [id: string, file: StoredFile][];
}

const MESSAGES_SAVED = 100;
const SAVE_AFTER_MS = 500;

/**
 * Keeps the latest messages in a file, so that boards outlive a restart as
 * they do on Discord. Returns what makes the last save.
 */
export function keepTranscript(
  messages: Messages,
  path: string,
  warn: (problem: string) => void,
): () => void {
  const attempt = (step: typeof load): void => {
    try {
      step(messages, path);
    } catch (error) {
      warn(`Cannot use the preview's messages in ${path}: ${messageOf(error)}`);
    }
  };
  if (existsSync(path)) attempt(load);
  let due: NodeJS.Timeout | undefined;
  const flush = (): void => {
    if (due) attempt(save);
    clearTimeout(due);
    due = undefined;
  };
  messages.on("change", () => {
    due ??= setTimeout(flush, SAVE_AFTER_MS);
  });
  return flush;
}

function load({ byId, files }: Messages, path: string): void {
  const saved: Transcript = deserialize(readFileSync(path));
  for (const message of saved.messages) byId.set(message.id, message);
  for (const [id, file] of saved.files) files.set(id, file);
}

function save({ byId, files }: Messages, path: string): void {
  // Nothing would ever fill in an answer that was promised before a restart.
  const messages = [...byId.values()]
    .filter(({ thinking }) => !thinking)
    .slice(-MESSAGES_SAVED);
  const shown = new Set(
    messages.flatMap(({ attachments }) => attachments.map(({ id }) => id)),
  );
  const transcript: Transcript = {
    messages,
    files: [...files].filter(([id]) => shown.has(id)),
  };
  writeFileSync(`${path}.new`, serialize(transcript));
  renameSync(`${path}.new`, path);
}

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** Each has a folder here, with a JSON file for each subject. */
export const LANGUAGES = ["en"] as const;
export type Language = (typeof LANGUAGES)[number];
export const ENGLISH = "en" satisfies Language;

export type Messages = Readonly<Record<string, string>>;

type English = typeof import("./en/calendar.json") &
  typeof import("./en/badges.json") &
  typeof import("./en/commands.json") &
  typeof import("./en/contests.json") &
  typeof import("./en/faults.json") &
  typeof import("./en/files.json") &
  typeof import("./en/maze.json") &
  typeof import("./en/moderation.json") &
  typeof import("./en/play.json") &
  typeof import("./en/results.json") &
  typeof import("./en/robots.json") &
  typeof import("./en/rooms.json") &
  typeof import("./en/roundup.json") &
  typeof import("./en/settings.json") &
  typeof import("./en/shared.json") &
  typeof import("./en/sound.json") &
  typeof import("./en/views.json");

declare module "../base/text.js" {
  interface Catalogue extends English {}
}

const PROJECT: string = dirname(
  createRequire(import.meta.url).resolve("#manifest"),
);

export function readCatalogue(language: Language): Messages {
  const folder = join(PROJECT, "src/text", language);
  const subjects = readdirSync(folder)
    .filter((file) => file.endsWith(".json"))
    .map((file) => JSON.parse(readFileSync(join(folder, file), "utf8")));
  return Object.assign({}, ...subjects);
}

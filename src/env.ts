import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { parse } from "dotenv";
import envPaths from "env-paths";
import { messageOf, UserError } from "./base/errors.js";
import { decodeText, splitLines, UNREADABLE } from "./base/text-file.js";
import { EMBEDDED_FILE } from "./store/open.js";

/** Trimmed and unquoted. An empty value is left out, as if never set. */
export type Variables = Readonly<Record<string, string | undefined>>;

export interface Environment {
  readonly variables: Variables;
  /** The lines of `.env`, to point out mistakes in. */
  readonly lines: readonly string[];
  /** DATA_DIR as it is written. dotenv reads escapes and comments into it. */
  readonly writtenPath: string | undefined;
  /** What is in `.env.txt`, the name that Notepad gives the file. */
  readonly misnamed: Variables;
}

const SAVE_AS_UTF8 = "Save .env as UTF-8.";

const QUOTED = /^["'`‘“](.*)["'`’”]$/s;
const DATA_DIR_LINE = /^(?:export\s+)?DATA_DIR(?:\s*=|:(?=\s))(.*)/;
/** Quoted or bare, and then perhaps a comment. */
const VALUE = /^(?:\s*(["'`])(.*?)\1\s*(?:#.*)?|(.*?)(?:\s#.*)?)$/;
const OUTER_QUOTES = /^\s*["'`‘“]?\s*|\s*["`’”]?\s*$/g;
const HOME = /^~(?=$|[\\/])/;
/** As a Unix shell, PowerShell and Windows' command prompt write one. */
const VARIABLE = /\$(?:env:)?([a-z_]\w*)|\$\{(\w+)\}|%([a-z_]\w*)%/gi;
/** What the bot, the preview and the terminal keep in the data folder. */
const STORES: readonly string[] = [EMBEDDED_FILE, "preview", "terminal"];

/** The real environment wins over `.env`, except where it is empty. */
export function readEnvironment(
  file = ".env",
  real: Variables = process.env,
): Environment {
  const lines = readLines(file);
  if (lines.some((line) => line.includes("\0"))) {
    throw new UserError(`.env has zero bytes in it. ${SAVE_AS_UTF8}`);
  }
  const given = tidy(real);
  return {
    variables: { ...variablesIn(lines), ...given },
    lines,
    writtenPath: given.DATA_DIR ?? writtenPathIn(lines),
    misnamed: variablesIn(readLines(`${file}.txt`)),
  };
}

export function dataDirectory(environment: Environment): string {
  const mistake = dataDirectoryMistake(environment);
  if (mistake) throw new UserError(mistake);
  return folderAt(expandedPath(environment));
}

/**
 * dotenv reads a path differently, and was once used for this one. Games in the
 * folder that it led to must not be left behind in silence.
 */
export function dataDirectoryMistake(
  environment: Environment,
): string | undefined {
  const { variables, writtenPath = "" } = environment;
  if (UNREADABLE.test(writtenPath)) return unreadableSetting("DATA_DIR");
  const meant = folderAt(expandedPath(environment));
  const earlier = folderAt(variables.DATA_DIR ?? "");
  const used = STORES.some((name) => existsSync(join(earlier, name)));
  if (used && earlier !== meant) {
    // As JSON, so that a carriage return in the name can be seen.
    return (
      `DATA_DIR means ${meant}, but an earlier release misread it, and kept ` +
      `its games in ${JSON.stringify(earlier)}. Move what it kept there to ` +
      "the right folder, or correct DATA_DIR."
    );
  }
  const [unset] = expandedPath(environment).match(VARIABLE) ?? [];
  if (!unset || existsSync(meant)) return undefined;
  return (
    `DATA_DIR uses ${unset}, which is not set. Write the path in full, or ` +
    "make the folder first if that is really its name."
  );
}

export function unreadableSetting(name: string): string {
  return `${name} has a character that can't be read. ${SAVE_AS_UTF8}`;
}

export function unquote(value: string): string {
  return value.trim().replace(QUOTED, "$1").trim();
}

/** A variable that is not set stays as it is written. */
function expandedPath({ writtenPath = "", variables }: Environment): string {
  // Windows has no HOME of its own.
  const known: Variables = { HOME: homedir(), ...variables };
  return writtenPath.replace(VARIABLE, (written, bare, braced, percent) => {
    const name: string = bare ?? braced ?? percent;
    return known[name] ?? known[name.toUpperCase()] ?? written;
  });
}

function folderAt(path: string): string {
  if (!path) return envPaths("robotext", { suffix: "" }).data;
  return resolve(path.replace(HOME, homedir));
}

/** The last line that sets it counts, as for any other setting. */
function writtenPathIn(lines: readonly string[]): string | undefined {
  const line = lines.findLast((it) => DATA_DIR_LINE.test(it));
  const value = line?.replace(DATA_DIR_LINE, "$1") ?? "";
  if (value.startsWith("#")) return undefined;
  const [, , quoted, bare = ""] = VALUE.exec(value) ?? [];
  return unquote(quoted ?? bare).replace(OUTER_QUOTES, "") || undefined;
}

function readLines(file: string): string[] {
  try {
    const lines = splitLines(decodeText(readFileSync(file)));
    return lines.map((line) => line.trim());
  } catch (error) {
    if (Object(error).code === "ENOENT") return [];
    throw new UserError(
      `Cannot read ${file}: ${messageOf(error)}. ` +
        "Make it a file that you can read.",
    );
  }
}

function variablesIn(lines: readonly string[]): Variables {
  return tidy(parse(lines.join("\n")));
}

function tidy(variables: Variables): Variables {
  const entries = Object.entries(variables).map(([name, value = ""]) => [
    name,
    unquote(value),
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value !== ""));
}

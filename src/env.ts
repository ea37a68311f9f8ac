import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { parse } from "dotenv";
import envPaths from "env-paths";
import { messageOf, UserError } from "./base/errors.js";
import { decodeText, splitLines } from "./base/text-file.js";

/** Trimmed and unquoted. An empty value is left out, as if never set. */
export type Variables = Readonly<Record<string, string | undefined>>;

export interface Environment {
  readonly variables: Variables;
  /** The lines of `.env`, to point out mistakes in. */
  readonly lines: readonly string[];
}

const QUOTED = /^["'`‘“](.*)["'`’”]$/s;

/** The real environment wins over `.env`, except where it is empty. */
export function readEnvironment(
  file = ".env",
  real: Variables = process.env,
): Environment {
  const lines = splitLines(readIfPresent(file)).map((line) => line.trim());
  const variables = { ...tidy(parse(lines.join("\n"))), ...tidy(real) };
  return { variables, lines };
}

export function dataDirectory({ DATA_DIR }: Variables): string {
  if (!DATA_DIR) return envPaths("robotext", { suffix: "" }).data;
  return resolve(DATA_DIR.replace(/^~(?=$|[\\/])/, homedir));
}

function readIfPresent(file: string): string {
  try {
    return decodeText(readFileSync(file));
  } catch (error) {
    if (Object(error).code === "ENOENT") return "";
    throw new UserError(
      `Cannot read ${file}: ${messageOf(error)}. ` +
        "Make it a file that you can read.",
    );
  }
}

function tidy(variables: Variables): Variables {
  const entries = Object.entries(variables).map(([name, value = ""]) => [
    name,
    value.trim().replace(QUOTED, "$1").trim(),
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value !== ""));
}

// Tells whether `dist` was built from the sources as they are now. It compares
// their contents, since copying a checkout changes the times of its files.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const CHECKSUM_FILE = "dist/sources.sha256";

const FOLDERS = ["src", "commands", "bench", "rig"];
const COMPILED = /(\.ts|tsconfig\.json)$/;

/** @returns {string} */
export function checksumOfSources() {
  const files = FOLDERS.filter(existsSync).flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((it) => join(folder, it)),
  );
  const hash = createHash("sha256");
  for (const file of ["tsconfig.json", ...files.sort()])
    if (COMPILED.test(file)) hash.update(file).update(readFileSync(file));
  return hash.digest("hex");
}

/** @returns {boolean} */
export function isBuilt() {
  return (
    existsSync(CHECKSUM_FILE) &&
    readFileSync(CHECKSUM_FILE, "utf8") === checksumOfSources()
  );
}

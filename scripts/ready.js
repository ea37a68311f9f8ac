// Installs and builds, so that `npm start` and `npm test` work in a fresh
// clone. Plain JavaScript, because it runs before the compiler is there.
import { execSync } from "node:child_process";
import { statSync } from "node:fs";

/** @type {(path: string) => number} */
const changedAt = (path) =>
  statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

const installedAt = changedAt("node_modules/.package-lock.json");
const hasCompiler = changedAt("node_modules/typescript") > 0;

try {
  if (!hasCompiler || installedAt < changedAt("package-lock.json")) {
    console.log("Installing packages...");
    execSync("npm ci --include=dev --ignore-scripts", { stdio: "inherit" });
  }
  execSync("npm run --silent build", { stdio: "inherit" });
} catch {
  console.error("Could not install and build. The cause is printed above.");
  process.exitCode = 1;
}

// The formatter leaves long strings and comments alone; this finds them.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const MAX_COLUMNS = 80;
const CODE = /\.(ts|js|css|html)$/;

const files = execSync("git ls-files --cached --others --exclude-standard")
  .toString()
  .split("\n")
  .filter((file) => CODE.test(file) && existsSync(file));

for (const file of files) {
  const lines = readFileSync(file, "utf8").split("\n");
  for (const [index, line] of lines.entries()) {
    if ([...line].length > MAX_COLUMNS) {
      console.error(`${file}:${index + 1} is over ${MAX_COLUMNS} columns`);
      process.exitCode = 1;
    }
  }
}

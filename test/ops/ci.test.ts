import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { PROJECT } from "../../rig/robotext.js";
import { needProgram, scratchFolder } from "../support/needs.js";

const DATA = "Skipped: reads mazes (needs ../shared/mazes/01.txt)";
const PROGRAM = "Skipped: limits memory (needs prlimit on the PATH)";

/** The real script, around an npm whose tests print this and end so. */
function runCi({ shared, printed, status = 0 }) {
  const folder = scratchFolder();
  const script = join(folder, "clone/.ci/run");
  cpSync(join(PROJECT, ".ci/run"), script);
  if (shared) mkdirSync(join(folder, "shared"));
  const stub = `#!/bin/sh
    [ "$1" = test ] || exit 0
    echo "${printed}"
    exit ${status}`;
  for (const name of ["npm", "redis-server", "chromium", "tmux"])
    writeFileSync(join(folder, name), stub, { mode: 0o755 });
  const env = { PATH: `${folder}:${process.env.PATH}` };
  return spawnSync("bash", [script], { env, encoding: "utf8" });
}

it.for([
  ["passes a whole run", { shared: true, printed: "9 passed" }, 0],
  ["fails a skip beside ../shared", { shared: true, printed: DATA }, 1],
  ["names the skips of a lone clone", { printed: DATA }, 0],
  ["fails a lone clone's other skips", { printed: `${DATA}\n${PROGRAM}` }, 1],
  ["fails when a test does", { printed: DATA, status: 1 }, 1],
])(".ci/run %s", ([, setting, expected], context) => {
  needProgram(context, "bash");
  const { status, stdout } = runCi(setting);
  expect(status).toBe(expected);
  expect(stdout).toContain(setting.printed);
});

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { until } from "../../rig/child.js";
import { CLI, environment } from "../../rig/robotext.js";
import { shell } from "../support/cli.js";
import { needProgram } from "../support/needs.js";

/** Runs the command line in a real terminal of 80 by 24. */
function terminal(context, words, files = {}) {
  needProgram(context, "tmux");
  const { folder, write } = shell();
  for (const [name, text] of Object.entries(files)) write(name, text);
  const options = {
    cwd: folder,
    env: environment(folder, { LANG: "C.UTF-8" }),
    encoding: "utf8",
  };
  const tmux = (...rest) =>
    execFileSync("tmux", ["-S", join(folder, "socket"), ...rest], options);
  const run = `"${process.execPath}" "${CLI}" ${words}`;
  const command = `${run}; echo "exit $?"; sleep 60`;
  tmux("new-session", "-d", "-x", "80", "-y", "24", command);
  onTestFinished(() => tmux("kill-server"));
  return {
    type: (...keys) => tmux("send-keys", ...keys),
    rang: () => tmux("display", "-p", "#{window_bell_flag}").trim() === "1",
    shows: (pattern) =>
      until(String(pattern), () =>
        pattern.exec(tmux("capture-pane", "-p", "-e")),
      ),
  };
}

it("has single keys, colour, a bell and another go", async (context) => {
  const { type, shows, rang } = terminal(context, "play robots --board board", {
    board: "P.......O",
  });
  expect((await shows(/Quit: q/)).input).toContain("\u001b[31mO");
  type("Right", "6");
  await shows(/\.\.\S*P/);
  expect(rang()).toBe(false);
  type("w");
  await shows(/Game over.*Play again/s);
  expect(rang()).toBe(true);
  type("y", "Enter");
  await shows(/Lure the robots/);
  type("C-c");
  await shows(/exit 0/);
});

it("asks which maze, and then the winner's name", async (context) => {
  const { type, shows } = terminal(context, "play maze");
  await shows(/Which maze/);
  type("1", "Enter");
  await shows(/Moves 0/);
  type("ddddd");
  await shows(/Your name/);
  type("Zoë B", "Enter");
  await shows(/Rank 1 of 1/);
  type("n", "Enter");
  await shows(/exit 0/);
});

it("steps Roundup by the clock, on the last key", async (context) => {
  const { type, shows } = terminal(context, "play roundup --realtime --seed a");
  await shows(/R O U N D U P/);
  type("Space");
  await shows(/⏰ 2\d.*Facing ⬆/s);
  type("6");
  const [, clock] = await shows(/⏰ (\d+).*Facing ➡/);
  await shows(new RegExp(`⏰ ${clock - 1}.*Facing ➡`));
  type("q");
  await shows(/Unranked/);
});

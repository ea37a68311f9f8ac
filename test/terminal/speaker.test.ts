import { spawnSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { until } from "../../rig/child.js";
import { shell } from "../support/cli.js";
import { needProgram, scratchFolder } from "../support/needs.js";
import { terminal } from "../support/tty.js";

/** A machine whose first player has no device, and whose next never ends. */
function withPlayers(context) {
  needProgram(context, "ps");
  const folder = scratchFolder();
  const [bin, tmp, log] = ["bin", "tmp", "log"].map((it) => join(folder, it));
  mkdirSync(bin);
  mkdirSync(tmp);
  const script = (name, body) =>
    writeFileSync(join(bin, name), `#!/bin/sh\n${body}`, { mode: 0o755 });
  script("paplay", "exit 1");
  script(
    "aplay",
    `[ $2 = silence.wav ] && exit; /bin/cp $2 "${folder}"
    echo $$ $2 >> "${log}"; exec /bin/sleep 100`,
  );
  const variables = `PATH="${bin}" TMPDIR="${tmp}"`;
  const words = "play roundup --seed a --sound";
  const played = () =>
    existsSync(log) ? readFileSync(log, "utf8").trim().split("\n") : [];
  return {
    ...terminal(context, words, { folder, variables }),
    plays: (name, times = 1) =>
      until(name, () => played().filter((it) => it.includes(name))[times - 1]),
    isClear: () =>
      readdirSync(tmp).length === 0 &&
      !played().some((line) => isRunning(Number.parseInt(line, 10))),
  };
}

/** A process that has died, but that nobody has waited for, is not. */
function isRunning(pid) {
  const { stdout } = spawnSync("ps", ["-o", "stat=", "-p", String(pid)]);
  return /^\s*[^Z\s]/.test(stdout);
}

it.for([
  ["quitting", (tty) => tty.type("q")],
  ["SIGTERM", (tty) => process.kill(tty.pid(), "SIGTERM")],
  ["a closed window", (tty) => tty.hangUp()],
])("plays, and leaves nothing behind after %s", async ([, end], context) => {
  const tty = withPlayers(context);
  await tty.plays("march.wav");
  const wav = readFileSync(join(tty.folder, "march.wav"));
  expect(wav.toString("latin1", 0, 16)).toMatch(/^RIFF....WAVEfmt $/s);
  expect(wav.readUInt32LE(40) / wav.readUInt32LE(28)).toBeCloseTo(14.4);
  await tty.shows(/Press any key/);
  tty.type("Space", "0");
  await tty.plays("teleport");
  expect(tty.isClear()).toBe(false);
  end(tty);
  await until("silence", tty.isClear);
});

it("falls silent on Ctrl-Z, and plays on after fg", async (context) => {
  const tty = withPlayers(context);
  await tty.plays("march.wav");
  await tty.shows(/Press any key/);
  tty.type("C-z");
  await tty.shows(/Stopped/);
  await until("silence", tty.isClear);
  tty.type("fg", "Enter");
  await tty.plays("march.wav", 2);
  tty.type("C-c");
  await tty.shows(/exit 0/);
});

it("says that there is no player, and plays the game", async (context) => {
  const words = "play roundup --seed a --sound";
  const { run, folder } = shell();
  const piped = await run(`${words} --json`, "f\n", { PATH: folder });
  expect(piped.all).toMatch(/No sound: no player/);
  expect(piped.out).toBe(
    (await run("play roundup --seed a --json", "f\n")).out,
  );
  const tty = terminal(context, words, { variables: `PATH=${folder}` });
  await tty.shows(/R O U N D U P.*No sound: no player/s);
  expect((await run("play robots --sound")).all).toMatch(/has no sound/);
});

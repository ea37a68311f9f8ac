import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { runCli } from "../../rig/robotext.js";
import { needProcess, scratchFolder } from "./needs.js";

/** Runs the built command line in one scratch folder. */
export function shell(folder = scratchFolder()) {
  async function run(words, input = "", settings = {}) {
    needProcess();
    const child = runCli(folder, words.split(" "), settings);
    onTestFinished(() => child.stop());
    let out = "";
    child.process.stdout.on("data", (text) => {
      out += text;
    });
    child.process.stdin.on("error", () => undefined).end(input);
    return { code: await child.exited, out, all: child.output };
  }
  async function json(words, input) {
    const { out } = await run(`${words} --json`, input);
    return out
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  }
  const write = (name, content) => writeFileSync(join(folder, name), content);
  return { folder, run, json, write };
}

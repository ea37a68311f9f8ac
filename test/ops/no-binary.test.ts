import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { PROJECT } from "../../rig/robotext.js";
import { scratchFolder } from "../support/needs.js";

it("does not blame DATA_DIR on a machine that libsql has no binary for", () => {
  // npm installs only the binary for this machine's own processor.
  const arch = process.arch === "arm64" ? "x64" : "arm64";
  const open = pathToFileURL(join(PROJECT, "dist/src/store/open.js"));
  const script = `
    Object.defineProperty(process, "arch", { value: "${arch}" });
    const { openStore } = await import("${open}");
    await openStore({ dataDirectory: "." })
      .catch(({ message }) => console.log(message));`;
  const { stdout } = spawnSync(
    process.execPath,
    ["--input-type=module", "--eval", script],
    { cwd: scratchFolder(), encoding: "utf8" },
  );
  expect(stdout).toMatch(new RegExp(`${arch}.*x64 build of Node.*REDIS_URL`));
  expect(stdout).not.toContain("DATA_DIR");
});

import { spawn } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { onTestFinished } from "vitest";
import { Child } from "../../rig/child.js";
import { PROJECT } from "../../rig/robotext.js";
import { openStore } from "../../src/store/open.js";
import { apply } from "../../src/store/store.js";
import { scratchStore } from "../support/needs.js";

export const put = (key, text, ttl) => ({ op: "put", key, text, ttl });
export const rank = (
  member,
  order,
  { tie = "", mode = "best", ttl, text = "{}" } = {},
) => ({
  op: "rank",
  table: "t",
  row: { member, order, tie, text },
  mode,
  ttl,
});

export async function opened(context, kind) {
  const scratch = await scratchStore(context, kind);
  const store = await openStore(scratch.options);
  onTestFinished(() => store.close());
  const damage = [];
  return {
    ...scratch,
    store,
    damage,
    reportDamage: (_scope, name) => damage.push(name),
    change: (...changes) => apply(store, "s", changes),
    async lines() {
      const { rows } = await store.page("s", {
        table: "t",
        offset: 0,
        limit: 99,
      });
      return rows.map(({ member, order }) => `${member} ${order}`);
    },
  };
}

/** A module of the built store, as a child process can import it. */
export const built = (name) =>
  JSON.stringify(pathToFileURL(join(PROJECT, "dist/src/store", name)));

export function otherProcess(source) {
  const words = ["--input-type=module", "--eval", source];
  const child = new Child(spawn(process.execPath, words, { cwd: PROJECT }));
  onTestFinished(() => child.stop());
  return child;
}

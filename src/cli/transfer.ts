import { Presets, SingleBar } from "cli-progress";
import { count } from "../base/strings.js";
import { readConfig } from "../config.js";
import { readEnvironment } from "../env.js";
import { exportStore, importStore, type OnProgress } from "../store/archive.js";
import { openStore } from "../store/open.js";
import type { Store } from "../store/store.js";
import { print } from "../terminal/console.js";
import { usingPath } from "../terminal/files.js";

export function exportTo(file: string): Promise<void> {
  return transfer(file, async (store, onProgress) => {
    const items = count(await exportStore(store, file, onProgress), "item");
    return `Exported ${items} from ${store.description} to ${file}`;
  });
}

export function importFrom(file: string, overwrite: boolean): Promise<void> {
  return transfer(file, async (store, onProgress) => {
    const items = count(
      await importStore(store, file, overwrite, onProgress),
      "item",
    );
    return `Imported ${items} from ${file} into ${store.description}`;
  });
}

async function transfer(
  file: string,
  work: (store: Store, onProgress: OnProgress) => Promise<string>,
): Promise<void> {
  const store = await openStore(readConfig(readEnvironment()).store);
  const bar = new SingleBar({ noTTYOutput: true }, Presets.legacy);
  const onProgress: OnProgress = (done, total) => {
    if (bar.isActive) bar.setTotal(total);
    else bar.start(total, 0);
    bar.update(done);
  };
  try {
    print(
      await usingPath(file, () => work(store, onProgress)).finally(() =>
        bar.stop(),
      ),
    );
  } finally {
    await store.close();
  }
}

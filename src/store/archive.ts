import { createWriteStream } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { UserError } from "../base/errors.js";
import {
  archiveLines,
  type Item,
  readArchive,
  textOf,
} from "./archive-file.js";
import { isNewer, NewerFormatError } from "./record.js";
import {
  allRows,
  apply,
  BOT_SCOPE,
  type Change,
  type Listing,
  type Store,
} from "./store.js";

export type OnProgress = (done: number, total: number) => void;

const WRITES_AT_A_TIME: number = 200;
const OWNER_ONLY: number = 0o600;

/** Returns how many items it wrote. The file appears whole or not at all. */
export async function exportStore(
  store: Store,
  file: string,
  onProgress: OnProgress,
): Promise<number> {
  let total = 0;
  for await (const listings of store.list()) total += listings.length;
  let written = 0;
  async function* items(): AsyncGenerator<Item> {
    let done = 0;
    for await (const listings of store.list()) {
      for await (const item of itemsOf(store, listings)) {
        written++;
        yield item;
      }
      done += listings.length;
      onProgress(done, Math.max(total, done));
    }
  }
  const draft = `${file}.partial`;
  try {
    const output = createWriteStream(draft, { mode: OWNER_ONLY, flush: true });
    await pipeline(archiveLines(items()), output);
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
  return written;
}

/** Reads the file twice: once to check all of it, and then to write. */
export async function importStore(
  store: Store,
  file: string,
  overwrite: boolean,
  onProgress: OnProgress,
): Promise<number> {
  let total = 0;
  for await (const _item of readArchive(file)) total++;
  await (overwrite ? checkNoneNewer(store) : checkEmpty(store));
  let done = 0;
  let pending: Item[] = [];
  const flush = async (): Promise<void> => {
    await Promise.all(pending.map((item) => restore(store, item)));
    done += pending.length;
    pending = [];
    onProgress(done, total);
  };
  for await (const item of readArchive(file)) {
    if (pending.push(item) === WRITES_AT_A_TIME) await flush();
  }
  await flush();
  return total;
}

async function* itemsOf(
  store: Store,
  listings: readonly Listing[],
): AsyncGenerator<Item> {
  const now = Date.now();
  const texts = await Promise.all(
    listings.map(({ kind, scope, name }) =>
      kind === "record" ? store.read(scope, name) : undefined,
    ),
  );
  for (const [index, { kind, scope, name, ttl }] of listings.entries()) {
    const expires = ttl === undefined ? undefined : now + ttl;
    const text = texts[index];
    if (text !== undefined) yield { scope, expires, record: name, text };
    if (kind !== "table") continue;
    for await (const { member, order, tie, text } of allRows(
      store,
      scope,
      name,
    )) {
      yield { scope, expires, table: name, row: { member, order, tie, text } };
    }
  }
}

async function restore(store: Store, item: Item): Promise<void> {
  const ttl =
    item.expires === undefined ? undefined : item.expires - Date.now();
  if (ttl !== undefined && ttl <= 0) return;
  const change: Change =
    "row" in item
      ? { op: "rank", table: item.table, row: item.row, mode: "set", ttl }
      : { op: "put", key: item.record, text: item.text, ttl };
  await apply(store, item.scope, [change]);
}

async function checkEmpty(store: Store): Promise<void> {
  for await (const listings of store.list()) {
    // A bot that has only been started has noted its servers, and no more.
    if (listings.every(({ scope }) => scope === BOT_SCOPE)) continue;
    throw new UserError(
      `There is data in ${store.description} already. Nothing was imported. ` +
        "Use an empty store, or add --overwrite to let the file win " +
        "wherever both hold the same record.",
    );
  }
}

async function checkNoneNewer(store: Store): Promise<void> {
  for await (const listings of store.list()) {
    for await (const item of itemsOf(store, listings)) {
      if (isNewer(textOf(item))) throw new NewerFormatError();
    }
  }
}

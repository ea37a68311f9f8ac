import { messageOf } from "../base/errors.js";
import {
  catalogueKey,
  parseKey,
  recordKey,
  scanPattern,
  tableKeys,
} from "./redis-keys.js";
import { RedisLink, type Send } from "./redis-link.js";
import { COMMIT, PAGE, type Script } from "./redis-scripts.js";
import {
  type Batch,
  type Change,
  type Listing,
  type Page,
  type Query,
  type RankedRow,
  type Receipt,
  type Scope,
  type Store,
  TIE_END,
} from "./store.js";

type RawRow = [member: string, order: string, stored: string, rank: number];
type RawPage = [total: number, rows: RawRow[], own: RawRow[]];

/** The keys and the arguments of a script, or of one of its steps. */
type Call = readonly [keys: readonly string[], values: readonly string[]];

const SCAN_COUNT: string = "1000";

export class RedisStore implements Store {
  readonly description: string;
  readonly #link: RedisLink;

  constructor(url: string, cluster: boolean) {
    const { host, pathname } = new URL(url);
    const kind = cluster ? "Redis Cluster" : "Redis";
    this.description = `${kind} at ${host}${pathname.replace(/^\/$/, "")}`;
    this.#link = new RedisLink(url, cluster);
  }

  read(scope: Scope, key: string): Promise<string | undefined> {
    return this.#link.use(({ keyv }) => keyv.get(recordKey(scope, key)));
  }

  async commit(scope: Scope, batch: Batch): Promise<Receipt> {
    const reply = await this.#run(COMMIT, commitCall(scope, batch));
    if (Array.isArray(reply)) {
      return { outcome: "done", page: parsePage(reply as RawPage) };
    }
    return { outcome: reply as Receipt["outcome"] };
  }

  async page(scope: Scope, query: Query): Promise<Page> {
    const reply = await this.#run(PAGE, queryCall(scope, query));
    return parsePage(reply as RawPage);
  }

  async tables(scope: Scope): Promise<string[]> {
    const key = catalogueKey(scope);
    const names = await this.#link.use(async ({ send }) => {
      const listed = (await send(key, ["ZRANGE", key, "0", "-1"])) as string[];
      const present = await Promise.all(
        listed.map((name) => send(key, ["EXISTS", tableKeys(scope, name)[0]])),
      );
      return listed.filter((_, index) => present[index] === 1);
    });
    return names.sort();
  }

  async *list(scope?: Scope): AsyncGenerator<Listing[]> {
    for await (const [send, keys] of this.#scan(scope)) {
      yield await this.#link.use(() => listingsOf(send, keys));
    }
  }

  async size(): Promise<number> {
    let bytes = 0;
    for await (const [send, keys] of this.#scan()) {
      const sizes = await this.#link.use(() =>
        Promise.all(keys.map((key) => send(["MEMORY", "USAGE", key]))),
      );
      for (const size of sizes) bytes += Number(size);
    }
    return bytes;
  }

  async isClusterNode(): Promise<boolean> {
    const info = this.#link.use(({ send }) => send("", ["INFO", "cluster"]));
    // Hosted servers may not allow INFO.
    return String(await info.catch(() => "")).includes("cluster_enabled:1");
  }

  async close(): Promise<void> {
    this.#link.close();
  }

  /** Our keys, a batch at a time, with the node that holds them. */
  async *#scan(scope?: Scope): AsyncGenerator<[Send, string[]]> {
    const options = ["MATCH", scanPattern(scope), "COUNT", SCAN_COUNT];
    for (const send of await this.#link.use(({ masters }) => masters())) {
      let cursor = "0";
      do {
        const scan = this.#link.use(() => send(["SCAN", cursor, ...options]));
        const [next, keys] = (await scan) as [string, string[]];
        cursor = next;
        yield [send, keys];
      } while (cursor !== "0");
    }
  }

  #run({ sha, source }: Script, [keys, values]: Call): Promise<unknown> {
    const rest = [String(keys.length), ...keys, ...values];
    const route = keys[0] ?? "";
    return this.#link.use(({ send }) =>
      send(route, ["EVALSHA", sha, ...rest]).catch((error: unknown) => {
        if (!messageOf(error).startsWith("NOSCRIPT")) throw error;
        return send(route, ["EVAL", source, ...rest]);
      }),
    );
  }
}

async function listingsOf(send: Send, keys: string[]): Promise<Listing[]> {
  const listings = await Promise.all(
    keys.map(async (key) => {
      const parsed = parseKey(key);
      if (!parsed) return [];
      const left = Number(await send(["PTTL", key]));
      if (left === -1) return [{ ...parsed, ttl: undefined }];
      return left > 0 ? [{ ...parsed, ttl: left }] : [];
    }),
  );
  return listings.flat();
}

function commitCall(scope: Scope, { expected, changes, query }: Batch): Call {
  const keys = [catalogueKey(scope)];
  const values: string[] = [];
  const add = (step: string, call: Call): void => {
    keys.push(...call[0]);
    values.push(step, ...call[1]);
  };
  for (const [key, stamp] of expected) {
    add("expect", [[recordKey(scope, key)], [stamp]]);
  }
  for (const change of changes) {
    if (change.op !== "rank") continue;
    add("check", [[tableKeys(scope, change.table)[1]], [change.row.member]]);
  }
  for (const change of changes) add(change.op, changeCall(scope, change));
  if (query) add("query", queryCall(scope, query));
  return [keys, values];
}

function changeCall(scope: Scope, change: Change): Call {
  switch (change.op) {
    case "put":
      return [
        [recordKey(scope, change.key)],
        [change.text, `${change.ttl ?? ""}`],
      ];
    case "delete":
      return [[recordKey(scope, change.key)], []];
    case "unrank":
      return [tableKeys(scope, change.table), [change.table, change.member]];
    case "drop":
      return [tableKeys(scope, change.table), [change.table]];
    case "rank": {
      const { table, row, mode, ttl = "" } = change;
      const stored = row.tie + TIE_END + row.text;
      const values = [table, row.member, row.order, stored, mode, ttl];
      return [tableKeys(scope, table), values.map(String)];
    }
  }
}

function queryCall(
  scope: Scope,
  { table, offset, limit, member = "" }: Query,
): Call {
  return [tableKeys(scope, table), [String(offset), String(limit), member]];
}

function parsePage([total, rows, [own]]: RawPage): Page {
  return { total, rows: rows.map(parseRow), own: own && parseRow(own) };
}

function parseRow([member, order, stored, rank]: RawRow): RankedRow {
  const split = stored.indexOf(TIE_END);
  const tie = stored.slice(0, Math.max(split, 0));
  return {
    member,
    order: Number(order),
    tie,
    text: stored.slice(split + 1),
    rank,
  };
}

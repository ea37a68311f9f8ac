import type { Listing, Scope } from "./store.js";

const PREFIX: string = "robotext";
const LISTED = /^robotext:\{([^}]+)\}:(record|ranks):(.+)$/s;

/** The braces are a hash tag: a cluster keeps the scope on one node. */
function keyIn(scope: Scope, rest: string): string {
  return `${PREFIX}:{${scope}}:${rest}`;
}

export function recordKey(scope: Scope, name: string): string {
  return keyIn(scope, `record:${name}`);
}

export function tableKeys(
  scope: Scope,
  table: string,
): [ranks: string, rows: string] {
  return [keyIn(scope, `ranks:${table}`), keyIn(scope, `rows:${table}`)];
}

export function catalogueKey(scope: Scope): string {
  return keyIn(scope, "tables");
}

export function scanPattern(scope: Scope = "*"): string {
  return keyIn(scope, "*");
}

/** The record or table that a key stands for, if it stands for one. */
export function parseKey(key: string): Omit<Listing, "ttl"> | undefined {
  const [, scope, part, name] = LISTED.exec(key) ?? [];
  if (!scope || !name) return undefined;
  return { scope, kind: part === "record" ? "record" : "table", name };
}

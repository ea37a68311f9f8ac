import { BOT_SCOPE, type Scope } from "./store.js";

/** Says which application a store belongs to, and in which format. */
export const OWNER_RECORD = "owner";

/** Whether a record is the store's own bookkeeping, and so not data. */
export function isStoreMark(scope: Scope, name: string): boolean {
  return scope === BOT_SCOPE && name === OWNER_RECORD;
}

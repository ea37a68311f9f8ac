import { encode } from "../../store/record.js";
import { allRows, apply, BOT_SCOPE, type Scope } from "../../store/store.js";
import type { Arcade } from "../arcade.js";

/** Every server that we may hold data for. A row's order is when it left. */
const TABLE: string = "servers";
const PRESENT: number = 0;

export function notePresent(arcade: Arcade, server: Scope): Promise<void> {
  return noteLeft(arcade, server, PRESENT);
}

export function noteLeft(
  arcade: Arcade,
  server: Scope,
  at: number,
): Promise<void> {
  const row = { member: server, order: at, tie: "", text: encode({}) };
  return apply(arcade.store, BOT_SCOPE, [
    { op: "rank", table: TABLE, row, mode: "set" },
  ]);
}

export function unregister(arcade: Arcade, server: Scope): Promise<void> {
  return apply(arcade.store, BOT_SCOPE, [
    { op: "unrank", table: TABLE, member: server },
  ]);
}

/** When each server removed the bot; null for one that has not. */
export async function departures(
  arcade: Arcade,
): Promise<Map<Scope, number | null>> {
  const servers = new Map<Scope, number | null>();
  for await (const { member, order } of allRows(
    arcade.store,
    BOT_SCOPE,
    TABLE,
  )) {
    servers.set(member, order === PRESENT ? null : order);
  }
  return servers;
}

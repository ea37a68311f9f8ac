import type { Scope } from "../../store/store.js";
import { readRecord } from "../../store/transaction.js";
import type { Arcade, Caller } from "../arcade.js";
import type { Slot } from "../modes.js";
import { badgesKey, careerKey } from "../records.js";
import type { Career } from "../shapes.js";
import { type Badge, badgesNamed } from "./badges.js";
import { NO_CAREER } from "./outcome.js";
import { parseTable } from "./tables.js";

export async function readBadges(
  arcade: Arcade,
  { scope, userId }: Caller,
): Promise<Badge[]> {
  const held = await readRecord(arcade, scope, badgesKey(userId));
  return badgesNamed(held ?? []);
}

export async function readCareer(
  arcade: Arcade,
  { scope, userId }: Caller,
  slot: Slot,
): Promise<Career> {
  return (
    (await readRecord(arcade, scope, careerKey(userId, slot))) ?? NO_CAREER
  );
}

/** Every leaderboard of a game with scores that anyone is on. */
export async function scoredTables(
  arcade: Arcade,
  scope: Scope,
): Promise<{ slot: Slot; variant: string }[]> {
  return (await arcade.store.tables(scope)).flatMap((table) => {
    const parsed = parseTable(table);
    if (!parsed?.allTime || parsed.mode.game?.kind === "puzzle") return [];
    return [{ slot: parsed.mode.slot, variant: parsed.variant }];
  });
}

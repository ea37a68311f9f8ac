import { readRecord } from "../../store/transaction.js";
import type { Arcade, Visitor } from "../arcade.js";
import { badgesKey } from "../records.js";
import { type Badge, badgesNamed } from "./table.js";

export async function readBadges(
  arcade: Arcade,
  { scope, userId }: Visitor,
): Promise<Badge[]> {
  const held = await readRecord(arcade, scope, badgesKey(userId));
  return badgesNamed(held ?? []);
}

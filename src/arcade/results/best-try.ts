import type { Arcade, Visitor } from "../arcade.js";
import type { SavedReplay } from "../shapes.js";
import { readTable } from "./scores.js";

/** Whether it is the try by which the member is ranked in its hosted round. */
export async function isBestTry(
  arcade: Arcade,
  { scope, userId }: Visitor,
  { round, session }: SavedReplay,
): Promise<boolean> {
  if (!round) return false;
  const query = { table: round.table, offset: 0, limit: 0, member: userId };
  const { own } = await readTable(arcade, scope, query);
  return own !== undefined && !own.failed && own.session === session;
}

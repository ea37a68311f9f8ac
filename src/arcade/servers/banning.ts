import { transact } from "../../store/transaction.js";
import type { Arcade, Visitor } from "../arcade.js";
import { SOLO_SLOTS } from "../modes.js";
import { isLive } from "../play/session.js";
import { sessionKey } from "../records.js";
import { wipeSeats } from "../results/moderation.js";
import { setBanned, UNDER_BAN } from "./bans.js";

/**
 * Marks their games under way in the same commit, so that no press has to
 * read the bans. Returns false if they were banned already.
 */
export function ban(
  arcade: Arcade,
  { scope, userId }: Visitor,
): Promise<boolean> {
  return transact(arcade, scope, async (transaction) => {
    const marking = SOLO_SLOTS.map(async (slot) => {
      const key = sessionKey(userId, slot);
      const session = await transaction.read(key);
      if (session && isLive(session))
        transaction.write(key, { ...session, ...UNDER_BAN });
    });
    await Promise.all([...marking, wipeSeats(transaction, userId)]);
    return setBanned(transaction, userId, true);
  });
}

/** Games that the ban unranked stay so. Returns false if there was none. */
export function unban(
  arcade: Arcade,
  { scope, userId }: Visitor,
): Promise<boolean> {
  return transact(arcade, scope, (transaction) =>
    setBanned(transaction, userId, false),
  );
}

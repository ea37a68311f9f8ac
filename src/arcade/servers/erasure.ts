import { apply, type Change } from "../../store/store.js";
import { readRecord, transact } from "../../store/transaction.js";
import { forgetChampion, type Roles } from "../announcements/champion.js";
import { type Arcade, personalScope, type Visitor } from "../arcade.js";
import { MEMBER_SERVERS, recordsOfMember } from "../records.js";
import { unrankEverywhere } from "../results/moderation.js";
import { leaveShares } from "./shares.js";

/** The index goes last, so that an erasure cut short can be run again. */
export async function forgetMember(
  arcade: Arcade,
  { userId, scope }: Visitor,
  roles: Roles,
): Promise<void> {
  const home = personalScope(userId);
  const servers = (await readRecord(arcade, home, MEMBER_SERVERS)) ?? [];
  const deletions = recordsOfMember(userId).map(deletion);
  for (const each of new Set([scope, ...servers, home])) {
    await forgetChampion(arcade, each, userId, roles);
    // First, so that no room's game can end and write their records anew.
    await transact(arcade, each, (it) => leaveShares(it, userId));
    await apply(arcade.store, each, deletions);
    await unrankEverywhere(arcade, each, userId);
  }
  await apply(arcade.store, home, [deletion(MEMBER_SERVERS.name)]);
  await arcade.store.scrub?.();
}

function deletion(key: string): Change {
  return { op: "delete", key };
}

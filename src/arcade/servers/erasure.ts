import { apply, type Change, type Scope } from "../../store/store.js";
import { readRecord, transact } from "../../store/transaction.js";
import { forgetChampion, type Roles } from "../announcements/champion.js";
import { type Arcade, personalScope, type Visitor } from "../arcade.js";
import { MEMBER_SERVERS, recordsOfMember } from "../records.js";
import { unrankEverywhere } from "../results/moderation.js";
import { withdraw } from "../rooms/withdrawal.js";
import { leaveShares } from "./shares.js";

/** A room whose game an erased member has left. */
export interface LeftRoom {
  readonly scope: Scope;
  readonly id: string;
}

/** The index goes last, so that an erasure cut short can be run again. */
export async function forgetMember(
  arcade: Arcade,
  visitor: Visitor,
  roles: Roles,
): Promise<LeftRoom[]> {
  const { userId, scope } = visitor;
  const left: LeftRoom[] = [];
  const home = personalScope(userId);
  const servers = (await readRecord(arcade, home, MEMBER_SERVERS)) ?? [];
  const deletions = recordsOfMember(userId).map(deletion);
  for (const each of new Set([scope, ...servers, home])) {
    await forgetChampion(arcade, each, userId, roles);
    const rooms = await withdraw(arcade, { ...visitor, scope: each });
    left.push(...rooms.map((id) => ({ scope: each, id })));
    // First, so that no room's game can end and write their records anew.
    await transact(arcade, each, (it) => leaveShares(it, userId));
    await apply(arcade.store, each, deletions);
    await unrankEverywhere(arcade, each, userId);
  }
  await apply(arcade.store, home, [deletion(MEMBER_SERVERS.name)]);
  await arcade.store.scrub?.();
  return left;
}

function deletion(key: string): Change {
  return { op: "delete", key };
}

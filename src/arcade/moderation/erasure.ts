import { apply, type Change, type Scope } from "../../store/store.js";
import { readRecord, transact } from "../../store/transaction.js";
import { forgetChampion, type RoleManager } from "../announcements/champion.js";
import type { Arcade } from "../arcade.js";
import { type Caller, personalScope } from "../caller.js";
import { MEMBER_SERVERS, recordsOfMember } from "../records.js";
import { resignFromAllRooms } from "../rooms/withdrawal.js";
import { unrankEverywhere } from "./scores.js";
import { leaveSharedRecords } from "./shared-records.js";

/** A room whose game an erased member has left. */
export interface LeftRoom {
  readonly scope: Scope;
  readonly id: string;
}

/**
 * The list of servers goes last, so an erasure that is cut short can be rerun.
 */
export async function forgetMember(
  arcade: Arcade,
  caller: Caller,
  roles: RoleManager,
): Promise<LeftRoom[]> {
  const { userId, scope } = caller;
  const left: LeftRoom[] = [];
  const home = personalScope(userId);
  const servers = (await readRecord(arcade, home, MEMBER_SERVERS)) ?? [];
  const deletions = recordsOfMember(userId).map(deletion);
  for (const each of new Set([scope, ...servers, home])) {
    await forgetChampion(arcade, each, userId, roles);
    const rooms = await resignFromAllRooms(arcade, { ...caller, scope: each });
    left.push(...rooms.map((id) => ({ scope: each, id })));
    // First, so that no room's game can end and write their records anew.
    await transact(arcade, each, (it) => leaveSharedRecords(it, userId));
    await apply(arcade.store, each, deletions);
    await unrankEverywhere(arcade, each, userId);
  }
  await apply(arcade.store, home, [deletion(MEMBER_SERVERS.name)]);
  await arcade.store.purgeErased?.();
  return left;
}

function deletion(key: string): Change {
  return { op: "delete", key };
}

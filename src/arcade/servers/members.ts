import { DEFAULT_STYLE, type Style } from "../../engine/board.js";
import { type Transaction, transact } from "../../store/transaction.js";
import {
  type Arcade,
  isInServer,
  personalScope,
  type Visitor,
} from "../arcade.js";
import type { BoardRef } from "../play/pressing.js";
import {
  commitAndShow,
  contextAt,
  loadSession,
  noSuchGame,
  type Snapshot,
} from "../play/session.js";
import { MEMBER_SERVERS, profileKey, SLOTS, sessionKey } from "../records.js";
import { notePresent } from "./registry.js";

/** The member's style here. A newcomer gets a profile. */
export async function admit(
  arcade: Arcade,
  visitor: Visitor,
  transaction: Transaction,
): Promise<Style> {
  const key = profileKey(visitor.userId);
  const profile = await transaction.read(key);
  if (profile) return profile.style;
  if (isInServer(visitor)) await enrol(arcade, visitor);
  transaction.write(key, { style: DEFAULT_STYLE });
  return DEFAULT_STYLE;
}

export function chooseStyle(
  arcade: Arcade,
  visitor: Visitor,
  style: Style,
): Promise<void> {
  return transact(arcade, visitor.scope, (transaction) =>
    applyStyle(arcade, visitor, style, transaction),
  );
}

/** Works from any copy of the board, since it moves nothing. */
export function restyle(
  arcade: Arcade,
  visitor: Visitor,
  ref: BoardRef,
  style: Style,
): Promise<Snapshot> {
  return transact(arcade, visitor.scope, async (transaction) => {
    const context = contextAt(arcade, visitor, ref.slot, transaction);
    const [session] = await Promise.all([
      loadSession(context),
      applyStyle(arcade, visitor, style, transaction),
    ]);
    if (session?.id !== ref.sessionId) throw noSuchGame(context);
    return commitAndShow(context, { ...session, style }, []);
  });
}

async function applyStyle(
  arcade: Arcade,
  visitor: Visitor,
  style: Style,
  transaction: Transaction,
): Promise<void> {
  const copies = SLOTS.map(async (slot) => {
    const key = sessionKey(visitor.userId, slot);
    const session = await transaction.read(key);
    if (session) transaction.write(key, { ...session, style });
  });
  await Promise.all([admit(arcade, visitor, transaction), ...copies]);
  transaction.write(profileKey(visitor.userId), { style });
}

/** Comes before anything is stored, so that erasure can always find it. */
async function enrol(
  arcade: Arcade,
  { scope, userId }: Visitor,
): Promise<void> {
  const listing = transact(
    arcade,
    personalScope(userId),
    async (transaction) => {
      const servers = (await transaction.read(MEMBER_SERVERS)) ?? [];
      if (!servers.includes(scope))
        transaction.write(MEMBER_SERVERS, [...servers, scope]);
    },
  );
  await Promise.all([listing, notePresent(arcade, scope)]);
}

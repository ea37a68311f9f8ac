import { DEFAULT_STYLE, type Style } from "../../engine/board.js";
import { type Transaction, transact } from "../../store/transaction.js";
import {
  type Arcade,
  isInServer,
  personalScope,
  type Visitor,
} from "../arcade.js";
import { SLOTS } from "../modes.js";
import type { BoardRef, Context } from "../play/session.js";
import {
  commitAndShow,
  contextAt,
  loadSession,
  noSuchGame,
  type Snapshot,
} from "../play/session.js";
import { MEMBER_SERVERS, profileKey, sessionKey } from "../records.js";
import type { Profile } from "../shapes.js";
import { notePresent } from "./registry.js";

/**
 * Gives a newcomer a profile, and first notes where it is, so that erasure
 * can always find it. That note lands at once, so refuse nothing after this.
 */
export async function admit({
  arcade,
  visitor,
  transaction,
}: Pick<Context, "arcade" | "visitor" | "transaction">): Promise<Profile> {
  const { scope, userId } = visitor;
  if (isInServer(visitor))
    await Promise.all([
      noteServer(arcade, visitor),
      notePresent(arcade, scope),
    ]);
  const profile = { style: DEFAULT_STYLE };
  transaction.write(profileKey(userId), profile);
  return profile;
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
    const session = await loadSession(context);
    if (session?.id !== ref.sessionId) throw noSuchGame(context);
    await applyStyle(arcade, visitor, style, transaction);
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
  const key = profileKey(visitor.userId);
  const [found] = await Promise.all([transaction.read(key), ...copies]);
  const profile = found ?? (await admit({ arcade, visitor, transaction }));
  transaction.write(key, { ...profile, style });
}

function noteServer(arcade: Arcade, { scope, userId }: Visitor): Promise<void> {
  return transact(arcade, personalScope(userId), async (transaction) => {
    const servers = (await transaction.read(MEMBER_SERVERS)) ?? [];
    if (!servers.includes(scope))
      transaction.write(MEMBER_SERVERS, [...servers, scope]);
  });
}

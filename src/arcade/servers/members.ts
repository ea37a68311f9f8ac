import { DEFAULT_STYLE } from "../../engine/board.js";
import { type Transaction, transact } from "../../store/transaction.js";
import {
  type Arcade,
  isInServer,
  personalScope,
  type Visitor,
} from "../arcade.js";
import { SLOTS } from "../modes.js";
import type { Context } from "../play/session.js";
import { MEMBER_SERVERS, profileKey, sessionKey } from "../records.js";
import type { Profile, Session } from "../shapes.js";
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
  const profile = { style: DEFAULT_STYLE, name: visitor.name };
  transaction.write(profileKey(userId), profile);
  return profile;
}

function noteServer(arcade: Arcade, { scope, userId }: Visitor): Promise<void> {
  return transact(arcade, personalScope(userId), async (transaction) => {
    const servers = (await transaction.read(MEMBER_SERVERS)) ?? [];
    if (!servers.includes(scope))
      transaction.write(MEMBER_SERVERS, [...servers, scope]);
  });
}

/** For a preference: each session has a copy, so a press reads no other. */
export async function changeSessions(
  transaction: Transaction,
  userId: string,
  change: (session: Session) => Session,
): Promise<void> {
  const copies = SLOTS.map(async (slot) => {
    const key = sessionKey(userId, slot);
    const session = await transaction.read(key);
    if (session) transaction.write(key, change(session));
  });
  await Promise.all(copies);
}

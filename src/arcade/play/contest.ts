import { keyedHash } from "../../base/keyed-hash.js";
import { type Key, transact } from "../../store/transaction.js";
import type { Arcade, Visitor } from "../arcade.js";
import { MODES } from "../modes.js";
import { claimKey, earlierReplayKey } from "../records.js";
import { isBestTry } from "../results/best-try.js";
import { secretOf } from "../servers/secret.js";
import type { Round, SavedReplay } from "../shapes.js";
import { loadUpToDate } from "./banking.js";
import { type Context, contextAt } from "./session.js";

export interface Try {
  /** From 1. */
  readonly number: number;
  readonly claim: Key<true>;
  /** The part of its seed that is the same for everyone. */
  readonly layouts: string;
  readonly luck: string;
}

export function closeOverdue(arcade: Arcade, visitor: Visitor): Promise<void> {
  return transact(arcade, visitor.scope, async (transaction) => {
    const closing = MODES.filter(({ contest }) => contest).map(({ slot }) =>
      loadUpToDate(contextAt(arcade, visitor, slot, transaction)),
    );
    await Promise.all(closing);
  });
}

/** The first that the member has not claimed. */
export async function nextTry(
  { transaction, visitor: { scope, userId } }: Context,
  round: Round,
  secret: string,
): Promise<Try | undefined> {
  for (let used = 0; used < round.tries; used++) {
    const prefix = [scope, round.id, ...(used > 0 ? [used] : [])];
    const derive = (...parts: string[]): string =>
      keyedHash(secret, [...prefix, ...parts]);
    const claim = claimKey(derive("claim", userId));
    if (await transaction.read(claim)) continue;
    const luck = derive("luck", userId);
    return { number: used + 1, claim, layouts: derive("layout"), luck };
  }
  return undefined;
}

/** Uses up the member's next try, if they have one. */
export async function claimTry(
  context: Context,
  round: Round,
): Promise<Try | undefined> {
  const { transaction, now } = context;
  const next = await nextTry(context, round, await secretOf(transaction));
  if (next)
    transaction.write({ ...next.claim, ttl: round.closesAt - now }, true);
  return next;
}

/** A replay does not displace that of the best try in its own round. */
export async function keepEarlier(
  { arcade, visitor, transaction }: Context,
  replay: SavedReplay,
): Promise<void> {
  const key = earlierReplayKey(visitor.userId, replay.slot);
  const kept = replay.round && (await transaction.read(key));
  const sameRound = kept && kept.round?.id === replay.round?.id;
  if (sameRound && (await isBestTry(arcade, visitor, kept))) return;
  transaction.write(key, replay);
}

/** Lets a round know who may play in it, without naming them. */
export function entrantMark(
  secret: string,
  roundId: string,
  { scope, userId }: Pick<Visitor, "scope" | "userId">,
): string {
  return keyedHash(secret, [scope, roundId, "entrant", userId]);
}

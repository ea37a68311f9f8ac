import { Refused } from "../../base/errors.js";
import { keyedHash } from "../../base/keyed-hash.js";
import { text } from "../../base/text.js";
import { freshSeed } from "../../engine/random.js";
import type { Transaction } from "../../store/transaction.js";
import { SOLO_SLOTS } from "../modes.js";
import { BANS, sessionKey } from "../records.js";
import type { Member } from "../shapes.js";

/** Every new game reads the whole list, so this bounds what a start costs. */
export const MAX_BANS = 1000;

/** What a ban makes of a game. */
export const UNDER_BAN = {
  ranking: "casual",
  banned: true,
  banLifted: undefined,
} as const;

/** A ban that lands meanwhile fails the transaction, so none slips past. */
export async function isBanned(
  transaction: Transaction,
  userId: string,
): Promise<boolean> {
  const bans = await transaction.read(BANS);
  return !!bans?.hashes.includes(keyedHash(bans.secret, [userId]));
}

/** For whatever involves other members. */
export async function checkNotBanned(
  transaction: Transaction,
  userId: string,
): Promise<void> {
  if (await isBanned(transaction, userId))
    throw new Refused(text("ban.refused"));
}

/** For someone other than the asker, who is then not seated or pinged. */
export async function checkMayBeInvited(
  transaction: Transaction,
  { userId, name }: Member,
): Promise<void> {
  if (await isBanned(transaction, userId))
    throw new Refused(text("ban.guest", { name }));
}

/** Games that the ban unranked stay so, but must not say that it stands. */
async function noteBanLifted(
  transaction: Transaction,
  userId: string,
): Promise<void> {
  const marking = SOLO_SLOTS.map(async (slot) => {
    const key = sessionKey(userId, slot);
    const session = await transaction.read(key);
    if (session?.banned && !session.banLifted)
      transaction.write(key, { ...session, banLifted: true });
  });
  await Promise.all(marking);
}

/** Returns whether that changed anything. */
export async function setBanned(
  transaction: Transaction,
  userId: string,
  banned: boolean,
): Promise<boolean> {
  const { secret = freshSeed(), hashes = [] } =
    (await transaction.read(BANS)) ?? {};
  const hash = keyedHash(secret, [userId]);
  if (hashes.includes(hash) === banned) return false;
  if (banned && hashes.length >= MAX_BANS)
    throw new Refused(text("ban.full", { most: MAX_BANS }));
  transaction.write(BANS, {
    secret,
    hashes: banned ? [...hashes, hash] : hashes.filter((it) => it !== hash),
  });
  if (!banned) await noteBanLifted(transaction, userId);
  return true;
}

import { Refused } from "../../base/errors.js";
import { keyedHash } from "../../base/keyed-hash.js";
import { text } from "../../base/text.js";
import { type Transaction, transact } from "../../store/transaction.js";
import { type Arcade, isInServer, type Visitor } from "../arcade.js";
import { HOUR_MS } from "../calendar.js";
import { sendInvitation } from "../invitations.js";
import { CHALLENGE, CHALLENGE_MS, type Mode } from "../modes.js";
import { entrantMark } from "../play/contest.js";
import { cardsKey, limitKey, profileKey, roundKey } from "../records.js";
import { checkMayBeInvited, checkNotBanned } from "../servers/bans.js";
import { admit } from "../servers/members.js";
import { noteName } from "../servers/names.js";
import { secretOf } from "../servers/secret.js";
import { checkChannel, settingsIn } from "../servers/settings.js";
import type { HostedRound } from "../shapes.js";
import { saveRivals } from "./cards.js";
import { openRound } from "./rounds.js";

export const MAX_OPEN_CHALLENGES = 3;

export interface ChallengePlan {
  /** Unique to the request, so that a repeated delivery finds its card. */
  readonly id: string;
  readonly plays: Mode;
  /** With one, only they and the host may play. */
  readonly guest: Visitor | undefined;
  readonly language: string;
}

/** Says whether the guest is to be pinged. */
export function postChallenge(
  arcade: Arcade,
  host: Visitor,
  { guest, ...plan }: ChallengePlan,
): Promise<boolean> {
  if (!isInServer(host)) throw new Refused(text("challenge.needs-server"));
  return transact(arcade, host.scope, async (transaction) => {
    const now = arcade.now();
    const [posted, settings] = await Promise.all([
      transaction.read(roundKey(plan.id)),
      settingsIn(transaction),
      checkNotBanned(transaction, host.userId),
    ]);
    if (posted) return posted.pinged === true;
    checkChannel(settings, host);
    if (guest) await checkMayBeInvited(transaction, guest);
    const closesAt = now + CHALLENGE_MS;
    await countAgainstHost(transaction, host, now);
    await enrol(arcade, host, transaction);
    const rivals = { host: host.userId, guest: guest?.userId };
    await saveRivals(transaction, plan.id, rivals, now);
    const invited =
      guest && (await invite(transaction, plan.id, host, guest, now));
    const fixed = { slot: CHALLENGE.slot, tries: 1, closesAt, ...invited };
    await openRound(transaction, settings, { ...plan, ...fixed }, now);
    return invited?.pinged === true;
  });
}

/** Under a keyed hash, so that erasing oneself does not lift the limit. */
async function countAgainstHost(
  transaction: Transaction,
  { userId }: Visitor,
  now: number,
): Promise<void> {
  const secret = await secretOf(transaction);
  const key = limitKey(keyedHash(secret, ["challenges", userId]));
  const [counted, older = []] = await Promise.all([
    transaction.read(key),
    transaction.read(cardsKey(userId)),
  ]);
  const posts = counted ?? older.map((it) => it.closesAt - CHALLENGE_MS);
  const open = posts.filter((postedAt) => now < postedAt + CHALLENGE_MS);
  if (open.length >= MAX_OPEN_CHALLENGES) {
    const firstClose = Math.min(...open) + CHALLENGE_MS;
    const hours = Math.ceil((firstClose - now) / HOUR_MS);
    const most = MAX_OPEN_CHALLENGES;
    throw new Refused(text("challenge.too-many", { most, hours }));
  }
  transaction.write(key, [...open, now]);
}

/** So that the card has the host's name, and erasure finds them. */
async function enrol(
  arcade: Arcade,
  host: Visitor,
  transaction: Transaction,
): Promise<void> {
  const profile = await transaction.read(profileKey(host.userId));
  if (profile) noteName(transaction, host, profile);
  else await admit({ arcade, visitor: host, transaction });
}

async function invite(
  transaction: Transaction,
  id: string,
  host: Visitor,
  guest: Visitor,
  now: number,
): Promise<Pick<HostedRound, "entrants" | "pinged">> {
  const invitation = { host: host.userId, guest: guest.userId };
  const { pings } = await sendInvitation(transaction, invitation, now);
  const secret = await secretOf(transaction);
  const entrants = [host, guest].map((it) => entrantMark(secret, id, it));
  return { entrants, pinged: pings };
}

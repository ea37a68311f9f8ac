import { Refused } from "../../base/errors.js";
import { text } from "../../base/text.js";
import type { Page } from "../../store/store.js";
import {
  readRecord,
  type Transaction,
  transact,
} from "../../store/transaction.js";
import { type Arcade, isInServer, type Visitor } from "../arcade.js";
import { HOUR_MS } from "../calendar.js";
import { sendInvitation } from "../invitations.js";
import {
  CHALLENGE,
  CHALLENGE_KEPT_MS,
  CHALLENGE_MS,
  type Mode,
} from "../modes.js";
import { entrantMark } from "../play/contest.js";
import { cardsKey, profileKey, roundKey } from "../records.js";
import { type Entry, readTable } from "../results/scores.js";
import { checkMayBeInvited, checkNotBanned } from "../servers/bans.js";
import { admit } from "../servers/members.js";
import { noteName } from "../servers/names.js";
import { secretOf } from "../servers/secret.js";
import { checkChannel, settingsIn } from "../servers/settings.js";
import type { HostedRound, PostedCard } from "../shapes.js";
import { findRound, openRound } from "./rounds.js";

export const MAX_OPEN_CHALLENGES = 3;

const CARD_PLACES = 10;

export interface ChallengePlan {
  /** Unique to the request, so that a repeated delivery finds its card. */
  readonly id: string;
  readonly plays: Mode;
  /** With one, only they and the host may play. */
  readonly guest: Visitor | undefined;
  readonly language: string;
}

export interface Card {
  readonly round: HostedRound;
  /** Gone once the host has been forgotten. */
  readonly hostName: string | undefined;
  readonly places: Page<Entry>;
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
    const card = { id: plan.id, closesAt };
    await countAgainstHost(transaction, host, card, now);
    await enrol(arcade, host, transaction);
    const invited =
      guest && (await invite(transaction, card, host, guest, now));
    const fixed = { slot: CHALLENGE.slot, tries: 1, closesAt, ...invited };
    await openRound(transaction, settings, { ...plan, ...fixed }, now);
    return invited?.pinged === true;
  });
}

export async function readCard(
  arcade: Arcade,
  { scope }: Visitor,
  id: string,
  hostId: string,
): Promise<Card> {
  const round = await findRound(arcade, scope, id);
  const query = { table: round.table, offset: 0, limit: CARD_PLACES };
  const [cards, profile, places] = await Promise.all([
    readRecord(arcade, scope, cardsKey(hostId)),
    readRecord(arcade, scope, profileKey(hostId)),
    readTable(arcade, scope, query),
  ]);
  const hostName = cards?.some((card) => card.id === id)
    ? profile?.name
    : undefined;
  return { round, hostName, places };
}

async function countAgainstHost(
  transaction: Transaction,
  { userId }: Visitor,
  card: PostedCard,
  now: number,
): Promise<void> {
  const hosted = (await transaction.read(cardsKey(userId))) ?? [];
  const open = hosted.filter(({ closesAt }) => now < closesAt);
  const [oldest] = open;
  if (oldest && open.length >= MAX_OPEN_CHALLENGES) {
    const hours = Math.ceil((oldest.closesAt - now) / HOUR_MS);
    const most = MAX_OPEN_CHALLENGES;
    throw new Refused(text("challenge.too-many", { most, hours }));
  }
  const kept = hosted.filter((it) => now < it.closesAt + CHALLENGE_KEPT_MS);
  transaction.write(cardsKey(userId), [...kept, card]);
}

/** So that the card has the host's name, and erasure finds their cards. */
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
  { id }: PostedCard,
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

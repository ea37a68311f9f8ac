// Rounds that a member or an admin opens. The daily game's need no record.

import { Refused } from "../../base/errors.js";
import { text } from "../../base/text.js";
import type { Scope } from "../../store/store.js";
import {
  readRecord,
  type Transaction,
  transact,
} from "../../store/transaction.js";
import type { Arcade } from "../arcade.js";
import { hostedModeOf, type Mode, type Slot } from "../modes.js";
import { roundKey, roundListKey } from "../records.js";
import { roundLifetime, roundTable } from "../results/tables.js";
import { serverVariant } from "../sessions/setup.js";
import type { HostedRound, Round, ServerSettings } from "../shapes.js";

export interface RoundPlan
  extends Omit<HostedRound, "game" | "variant" | "table"> {
  /** The mode whose game and rules it borrows. */
  readonly mode: Mode;
}

/** Fixes the rules now, so that a later setting can't favour late entries. */
export async function openRound(
  transaction: Transaction,
  settings: ServerSettings,
  { mode, ...plan }: RoundPlan,
  now: number,
): Promise<HostedRound> {
  if (mode.kind !== "solo") throw new Error(`${mode.slot} is not solo`);
  const { game } = mode;
  const round: HostedRound = {
    ...plan,
    game: game.id,
    variant: mode.variant ?? serverVariant(settings, game),
    table: roundTable(plan.slot, plan.id, game),
  };
  saveRound(transaction, round, now);
  await addToRoundList(transaction, round);
  return round;
}

export function saveRound(
  transaction: Transaction,
  round: HostedRound,
  now: number,
): void {
  const ttl = roundLifetime(round.slot, round, now);
  transaction.write({ ...roundKey(round.id), ttl }, round);
}

/** A round with no expiry is deleted when it drops off the end of the list. */
async function addToRoundList(
  transaction: Transaction,
  { slot, id }: HostedRound,
): Promise<void> {
  const { listed, keptFor } = hostedModeOf(slot);
  const ids = [id, ...((await transaction.read(roundListKey(slot))) ?? [])];
  transaction.write(roundListKey(slot), ids.slice(0, listed));
  for (const oldest of keptFor ? [] : ids.slice(listed)) {
    const round = await transaction.read(roundKey(oldest));
    if (round) transaction.change({ op: "drop", table: round.table });
    transaction.remove(roundKey(oldest));
  }
}

export function isOpen({ closesAt }: Round, now: number): boolean {
  return now < closesAt;
}

export function readRound(
  arcade: Arcade,
  scope: Scope,
  id: string,
): Promise<HostedRound | undefined> {
  return readRecord(arcade, scope, roundKey(id));
}

export async function findRound(
  arcade: Arcade,
  scope: Scope,
  id: string,
): Promise<HostedRound> {
  const round = await readRound(arcade, scope, id);
  if (!round) throw new Refused(text("round.gone"));
  return round;
}

export async function latestRound(
  transaction: Transaction,
  slot: Slot,
): Promise<HostedRound | undefined> {
  const [id] = (await transaction.read(roundListKey(slot))) ?? [];
  return id === undefined ? undefined : transaction.read(roundKey(id));
}

export async function findLatestRound(
  arcade: Arcade,
  scope: Scope,
  slot: Slot,
): Promise<HostedRound> {
  const round = await readLatestRound(arcade, scope, slot);
  if (!round) throw new Refused(text(`${hostedModeOf(slot).keyPrefix}.none`));
  return round;
}

export function readLatestRound(
  arcade: Arcade,
  scope: Scope,
  slot: Slot,
): Promise<HostedRound | undefined> {
  return transact(arcade, scope, (transaction) =>
    latestRound(transaction, slot),
  );
}

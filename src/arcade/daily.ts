import { createHmac } from "node:crypto";
import { splitSeed } from "../engine/play.js";
import { freshSeed } from "../engine/random.js";
import { UserError } from "../engine/refusal.js";
import { DAILY_GAME } from "../games/index.js";
import { transact } from "../store/transaction.js";
import { type Arcade, isInServer, type Visitor } from "./arcade.js";
import { loadUpToDate } from "./banking.js";
import { closingTime, dateOf, dayOf } from "./calendar.js";
import type { Order } from "./opening.js";
import { claimKey, DAILY, DAILY_SECRET } from "./records.js";
import { dayBegun, isLive, type Seat, seatAt } from "./session.js";
import { type Setup, variantSetup } from "./setup.js";

/** 132 bits, and short enough for two to fit in a button's id. */
const DERIVED_LENGTH: number = 22;

export function dailyOrder(id: string, visitor: Visitor): Order {
  if (!isInServer(visitor)) {
    throw new UserError(
      "The daily game belongs to a server. Use /daily in one.",
    );
  }
  return {
    slot: DAILY,
    id,
    keeps: (session, now) => isLive(session) || dayBegun(session) >= dayOf(now),
    setUp: claimToday,
  };
}

export function closeOverdueDaily(
  arcade: Arcade,
  visitor: Visitor,
): Promise<void> {
  return transact(arcade, visitor.scope, async (transaction) => {
    await loadUpToDate(seatAt(arcade, visitor, DAILY, transaction));
  });
}

async function claimToday(seat: Seat): Promise<Setup> {
  const { transaction, visitor, now } = seat;
  const day = dayOf(now);
  const secret = await secretOf(seat);
  const derive = (...parts: string[]): string =>
    createHmac("sha256", secret)
      .update([visitor.scope, dateOf(day), ...parts].join(":"))
      .digest("base64url")
      .slice(0, DERIVED_LENGTH);
  // A keyed hash, so that the claim can outlast /forget-me.
  const claim = claimKey(
    derive("claim", visitor.userId),
    closingTime(day) - now,
  );
  if (await transaction.read(claim)) {
    throw new UserError(
      "You have had today's try. The next opens at 00:00 UTC.",
    );
  }
  transaction.write(claim, true);
  const seed = splitSeed(derive("layout"), derive("luck", visitor.userId));
  const setup = variantSetup(DAILY_GAME.game, DAILY_GAME.variant, seed);
  return { ...setup, title: `daily ${dateOf(day)}` };
}

async function secretOf({ transaction }: Seat): Promise<string> {
  const stored = await transaction.read(DAILY_SECRET);
  if (stored) return stored;
  const secret = freshSeed();
  transaction.write(DAILY_SECRET, secret);
  return secret;
}

import { createHmac } from "node:crypto";
import { UserError } from "../../base/errors.js";
import { splitSeed } from "../../engine/play.js";
import { freshSeed } from "../../engine/random.js";
import { DAILY_GAME } from "../../games/index.js";
import { transact } from "../../store/transaction.js";
import { type Arcade, isInServer, type Visitor } from "../arcade.js";
import { closingTime, dateOf, dayOf } from "../calendar.js";
import { claimKey, DAILY, DAILY_SECRET } from "../records.js";
import { loadUpToDate } from "../results/banking.js";
import type { StartRequest } from "./opening.js";
import { type Context, contextAt, dayBegun, isLive } from "./session.js";
import { type Setup, variantSetup } from "./setup.js";

/** 132 bits, and short enough for two to fit in a button's id. */
const DERIVED_LENGTH: number = 22;

export function dailyStart(id: string, visitor: Visitor): StartRequest {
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
    await loadUpToDate(contextAt(arcade, visitor, DAILY, transaction));
  });
}

async function claimToday(context: Context): Promise<Setup> {
  const { transaction, visitor, now } = context;
  const day = dayOf(now);
  const secret = await secretOf(context);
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

async function secretOf({ transaction }: Context): Promise<string> {
  const stored = await transaction.read(DAILY_SECRET);
  if (stored) return stored;
  const secret = freshSeed();
  transaction.write(DAILY_SECRET, secret);
  return secret;
}

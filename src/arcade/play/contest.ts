import { createHmac } from "node:crypto";
import { Refused } from "../../base/errors.js";
import { text } from "../../base/text.js";
import { splitSeed } from "../../engine/play.js";
import { freshSeed } from "../../engine/random.js";
import { transact } from "../../store/transaction.js";
import { type Arcade, isInServer, type Visitor } from "../arcade.js";
import { dateOf, dayIn, endIn } from "../calendar.js";
import { type Contest, MODES } from "../modes.js";
import { claimKey, DAILY_SECRET } from "../records.js";
import { loadUpToDate } from "./banking.js";
import { type Context, contextAt } from "./session.js";

/** 132 bits, and short enough for two to fit in a button's id. */
const DERIVED_LENGTH = 22;

export function closeOverdue(arcade: Arcade, visitor: Visitor): Promise<void> {
  return transact(arcade, visitor.scope, async (transaction) => {
    const closing = MODES.filter(({ contest }) => contest).map(({ slot }) =>
      loadUpToDate(contextAt(arcade, visitor, slot, transaction)),
    );
    await Promise.all(closing);
  });
}

/** Uses up the member's next try, and returns its seed. */
export async function claimTry(
  context: Context,
  contest: Contest,
): Promise<string> {
  const { transaction, visitor, calendar, now } = context;
  if (!isInServer(visitor)) throw new Refused(text("daily.needs-server"));
  const day = dayIn(calendar, now);
  const closesAt = contest.closesAt(endIn(calendar, day));
  const secret = await secretOf(context);
  for (let used = 0; used < contest.tries; used++) {
    const round = [visitor.scope, dateOf(day), ...(used > 0 ? [used] : [])];
    const derive = (...parts: string[]): string =>
      keyedHash(secret, [...round, ...parts]);
    const claim = claimKey(derive("claim", visitor.userId));
    if (await transaction.read(claim)) continue;
    transaction.write({ ...claim, ttl: closesAt - now }, true);
    return splitSeed(derive("layout"), derive("luck", visitor.userId));
  }
  throw new Refused(text("daily.used"));
}

function keyedHash(
  secret: string,
  parts: readonly (string | number)[],
): string {
  return createHmac("sha256", secret)
    .update(parts.join(":"))
    .digest("base64url")
    .slice(0, DERIVED_LENGTH);
}

async function secretOf({ transaction }: Context): Promise<string> {
  const stored = await transaction.read(DAILY_SECRET);
  if (stored) return stored;
  const secret = freshSeed();
  transaction.write(DAILY_SECRET, secret);
  return secret;
}

// The role that the bot makes for a server's champion, once.
import { setTimeout as sleep } from "node:timers/promises";
import { Refused } from "../../base/errors.js";
import { text } from "../../base/text.js";
import type { Scope } from "../../store/store.js";
import { transact } from "../../store/transaction.js";
import type { Arcade } from "../arcade.js";
import { CHAMPION } from "../records.js";
import { readChampionState, updateChampionState } from "./champion.js";

/** After a crash, another request may take the job on this much later. */
const MAKING_MS = 120_000;
const PAUSE_MS = 100;
const MOST_PAUSES = 100;

/**
 * Gives the id of the bot's role, and calls `make` if there is none but the
 * one that is `gone`. Of several requests at once, one makes it and the
 * others wait for it.
 */
export async function ensureOwnRole(
  arcade: Arcade,
  server: Scope,
  gone: string | undefined,
  make: () => Promise<string>,
): Promise<string> {
  for (let pauses = 0; pauses < MOST_PAUSES; pauses++) {
    const { ownRole } = await readChampionState(arcade, server);
    if (ownRole && ownRole !== gone) return ownRole;
    if (await takeJob(arcade, server, ownRole))
      return doJob(arcade, server, make);
    await sleep(PAUSE_MS);
  }
  throw new Refused(text("champion.being-made"));
}

function takeJob(
  arcade: Arcade,
  server: Scope,
  replaced: string | undefined,
): Promise<boolean> {
  return transact(arcade, server, async (transaction) => {
    const before = (await transaction.read(CHAMPION)) ?? {};
    const now = arcade.now();
    if (before.ownRole !== replaced || now < (before.makingUntil ?? 0))
      return false;
    const makingUntil = now + MAKING_MS;
    transaction.write(CHAMPION, { ...before, makingUntil });
    return true;
  });
}

async function doJob(
  arcade: Arcade,
  server: Scope,
  make: () => Promise<string>,
): Promise<string> {
  let made: string | undefined;
  try {
    made = await make();
    return made;
  } finally {
    await updateChampionState(arcade, server, ({ ownRole }) => ({
      ownRole: made ?? ownRole,
      makingUntil: undefined,
    }));
  }
}

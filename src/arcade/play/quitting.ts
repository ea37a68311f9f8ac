import { UserError } from "../../base/errors.js";
import { transact } from "../../store/transaction.js";
import type { Arcade, Visitor } from "../arcade.js";
import { SLOTS, type Slot } from "../records.js";
import { finish } from "../results/banking.js";
import {
  commitAndShow,
  contextAt,
  isLive,
  isOverdue,
  loadSession,
  type Snapshot,
} from "./session.js";

/** Ends the game in `slot`, or with none named the member's only live game. */
export function quit(
  arcade: Arcade,
  visitor: Visitor,
  slot: Slot | undefined,
): Promise<Snapshot> {
  return transact(arcade, visitor.scope, async (transaction) => {
    const found = await Promise.all(
      (slot ? [slot] : SLOTS).map(async (each) => {
        const context = contextAt(arcade, visitor, each, transaction);
        const session = await loadSession(context);
        const live =
          session && isLive(session) && !isOverdue(session, context.now);
        return live ? [{ context, session }] : [];
      }),
    );
    const [only, ...others] = found.flat();
    if (!only) {
      throw new UserError(
        `You have no ${slot ? `${slot} ` : ""}game under way here.`,
      );
    }
    if (others.length > 0) {
      const choices = [only, ...others].map(
        ({ context }) => `/quit game:${context.slot}`,
      );
      throw new UserError(
        `You have several games. Say which: ${choices.join(" or ")}.`,
      );
    }
    return commitAndShow(
      only.context,
      await finish(only.context, only.session),
      [],
    );
  });
}

import { UserError } from "../engine/refusal.js";
import { transact } from "../store/transaction.js";
import type { Arcade, Visitor } from "./arcade.js";
import { finish } from "./banking.js";
import { SLOTS, type Slot } from "./records.js";
import {
  commitAndShow,
  isLive,
  isOverdue,
  loadSession,
  type Shown,
  seatAt,
} from "./session.js";

/** Ends the game in `slot`, or with none named the member's only live game. */
export function quit(
  arcade: Arcade,
  visitor: Visitor,
  slot: Slot | undefined,
): Promise<Shown> {
  return transact(arcade, visitor.scope, async (transaction) => {
    const found = await Promise.all(
      (slot ? [slot] : SLOTS).map(async (each) => {
        const seat = seatAt(arcade, visitor, each, transaction);
        const session = await loadSession(seat);
        const live =
          session && isLive(session) && !isOverdue(session, seat.now);
        return live ? [{ seat, session }] : [];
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
        ({ seat }) => `/quit game:${seat.slot}`,
      );
      throw new UserError(
        `You have several games. Say which: ${choices.join(" or ")}.`,
      );
    }
    return commitAndShow(only.seat, await finish(only.seat, only.session), []);
  });
}

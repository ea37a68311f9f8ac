import { Refused } from "../../base/errors.js";
import { markup, text, word } from "../../base/text.js";
import { transact } from "../../store/transaction.js";
import type { Arcade, Visitor } from "../arcade.js";
import { type Slot, SOLO_SLOTS } from "../modes.js";
import { roomOf } from "../rooms/visit.js";
import { finish } from "./banking.js";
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
      (slot ? [slot] : SOLO_SLOTS).map(async (each) => {
        const context = contextAt(arcade, visitor, each, transaction);
        const session = await loadSession(context);
        const live =
          session && isLive(session) && !isOverdue(session, context.now);
        return live ? [{ context, session }] : [];
      }),
    );
    const [only, ...others] = found.flat();
    const now = arcade.now();
    if (!only && !slot && (await roomOf({ transaction, now }, visitor.userId)))
      throw new Refused(text("room.no-quit"));
    if (!only)
      throw new Refused(
        slot ? text("quit.not-that", { game: word(slot) }) : text("quit.none"),
      );
    if (others.length > 0) {
      const choices = [only, ...others]
        .map(({ session }) => markup(`/quit game:${session.slot}`))
        .reduce((first, second) => text("quit.either", { first, second }));
      throw new Refused(text("quit.several", { choices }));
    }
    return commitAndShow(
      only.context,
      await finish(only.context, only.session),
      [],
    );
  });
}

import { Refused } from "../../base/errors.js";
import { markup, text, word } from "../../base/text.js";
import type { Arcade, Caller } from "../arcade.js";
import { withContext } from "../context.js";
import { type Slot, SOLO_SLOTS } from "../modes.js";
import { currentRoomOf } from "../rooms/storage.js";
import type { Session } from "../shapes.js";
import { endGame } from "./banking.js";
import { isLive, isOverdue, loadSession } from "./session.js";
import { commitSnapshot, type SessionSnapshot } from "./snapshot.js";

/** Ends the game in `slot`, or with none named the member's only live game. */
export function quitGame(
  arcade: Arcade,
  caller: Caller,
  slot: Slot | undefined,
): Promise<SessionSnapshot> {
  return withContext(arcade, caller, async (context) => {
    const sessions = await Promise.all(
      (slot ? [slot] : SOLO_SLOTS).map((each) => loadSession(context, each)),
    );
    const live = sessions
      .filter((it) => it !== undefined)
      .filter((it) => isLive(it) && !isOverdue(it, context.now));
    const [only] = live;
    if (live.length > 1) throw askWhichGame(live);
    if (only) return commitSnapshot(context, await endGame(context, only), []);
    if (slot) throw new Refused(text("quit.not-that", { game: word(slot) }));
    const room = await currentRoomOf(context, caller.userId);
    throw new Refused(text(room ? "room.no-quit" : "quit.none"));
  });
}

function askWhichGame(sessions: readonly Session[]): Refused {
  const choices = sessions
    .map(({ slot }) => markup(`/quit game:${slot}`))
    .reduce((first, second) => text("quit.either", { first, second }));
  return new Refused(text("quit.several", { choices }));
}

import { DEFAULT_STYLE } from "../../engine/board.js";
import type { Arcade, Caller } from "../arcade.js";
import { withContext } from "../context.js";
import { ensureProfile } from "../members/profiles.js";
import { restyleGames } from "../members/styles.js";
import { profileKey } from "../records.js";
import { settingsIn } from "../servers/settings.js";
import { type BoardRef, loadSession, noSuchGame } from "./session.js";
import { commitSnapshot, type SessionSnapshot } from "./snapshot.js";

/** Works from any copy of the board, since it moves nothing. */
export function switchPhoneView(
  arcade: Arcade,
  caller: Caller,
  ref: BoardRef,
  on: boolean,
): Promise<SessionSnapshot> {
  return withContext(arcade, caller, async (context) => {
    const { transaction } = context;
    const key = profileKey(caller.userId);
    const [session, settings] = await Promise.all([
      loadSession(context, ref.slot),
      settingsIn(transaction),
      transaction.read(key),
    ]);
    if (session?.id !== ref.sessionId) throw noSuchGame(context, ref.slot);
    if (on === (session.style === "phone"))
      return commitSnapshot(context, session, []);

    const profile = await ensureProfile(context);
    const style = on ? "phone" : (profile.beforePhone ?? DEFAULT_STYLE);
    const chosen =
      profile.chosen || (!on && style !== (settings.style ?? DEFAULT_STYLE));
    const beforePhone = on ? session.style : undefined;
    transaction.write(key, { ...profile, style, chosen, beforePhone });
    await restyleGames(transaction, caller, style);
    return commitSnapshot(context, { ...session, style }, []);
  });
}

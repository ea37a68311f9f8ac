import { DEFAULT_STYLE, type Style } from "../../engine/board.js";
import { type Transaction, transact } from "../../store/transaction.js";
import type { Arcade, Visitor } from "../arcade.js";
import {
  type BoardRef,
  commitAndShow,
  contextAt,
  loadSession,
  noSuchGame,
  type Snapshot,
} from "../play/session.js";
import { profileKey } from "../records.js";
import type { Profile, ServerSettings } from "../shapes.js";
import { admit, changeSessions } from "./members.js";
import { settingsIn } from "./settings.js";

export function styleOf(
  profile: Profile | undefined,
  settings: ServerSettings,
): Style {
  const chose = profile && (profile.chosen || profile.style !== DEFAULT_STYLE);
  return chose ? profile.style : (settings.style ?? DEFAULT_STYLE);
}

export function chooseStyle(
  arcade: Arcade,
  visitor: Visitor,
  style: Style,
): Promise<void> {
  return transact(arcade, visitor.scope, async (transaction) => {
    const key = profileKey(visitor.userId);
    const [found] = await Promise.all([
      transaction.read(key),
      restyleGames(transaction, visitor, style),
    ]);
    const profile = found ?? (await admit({ arcade, visitor, transaction }));
    transaction.write(key, {
      ...profile,
      style,
      chosen: true,
      beforePhone: undefined,
    });
  });
}

/** Works from any copy of the board, since it moves nothing. */
export function switchPhoneView(
  arcade: Arcade,
  visitor: Visitor,
  ref: BoardRef,
  on: boolean,
): Promise<Snapshot> {
  return transact(arcade, visitor.scope, async (transaction) => {
    const context = contextAt(arcade, visitor, ref.slot, transaction);
    const key = profileKey(visitor.userId);
    const [session, found, settings] = await Promise.all([
      loadSession(context),
      transaction.read(key),
      settingsIn(transaction),
    ]);
    if (session?.id !== ref.sessionId) throw noSuchGame(context);
    if (on === (session.style === "phone"))
      return commitAndShow(context, session, []);
    const profile = found ?? (await admit(context));
    const style = on ? "phone" : (profile.beforePhone ?? DEFAULT_STYLE);
    const chosen =
      profile.chosen || (!on && style !== (settings.style ?? DEFAULT_STYLE));
    const beforePhone = on ? session.style : undefined;
    transaction.write(key, { ...profile, style, chosen, beforePhone });
    await restyleGames(transaction, visitor, style);
    return commitAndShow(context, { ...session, style }, []);
  });
}

function restyleGames(
  transaction: Transaction,
  { userId }: Visitor,
  style: Style,
): Promise<void> {
  return changeSessions(transaction, userId, (it) => ({ ...it, style }));
}

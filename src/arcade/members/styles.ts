import { DEFAULT_STYLE, type Style } from "../../engine/board.js";
import type { Transaction } from "../../store/transaction.js";
import type { Arcade, Caller } from "../arcade.js";
import { withContext } from "../context.js";
import { profileKey } from "../records.js";
import type { Profile, ServerSettings } from "../shapes.js";
import { changeSessions } from "./games.js";
import { ensureProfile } from "./profiles.js";

export function styleOf(
  profile: Profile | undefined,
  settings: ServerSettings,
): Style {
  const chose = profile && (profile.chosen || profile.style !== DEFAULT_STYLE);
  return chose ? profile.style : (settings.style ?? DEFAULT_STYLE);
}

export function chooseStyle(
  arcade: Arcade,
  caller: Caller,
  style: Style,
): Promise<void> {
  return withContext(arcade, caller, async (context) => {
    const { transaction } = context;
    const key = profileKey(caller.userId);
    const [profile] = await Promise.all([
      ensureProfile(context),
      restyleGames(transaction, caller, style),
    ]);

    transaction.write(key, {
      ...profile,
      style,
      chosen: true,
      beforePhone: undefined,
    });
  });
}

export function restyleGames(
  transaction: Transaction,
  { userId }: Caller,
  style: Style,
): Promise<void> {
  return changeSessions(transaction, userId, (it) => ({ ...it, style }));
}

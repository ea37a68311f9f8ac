import { DEFAULT_STYLE, type Style } from "../../engine/board.js";
import type { Transaction } from "../../store/transaction.js";
import type { Arcade, Caller } from "../arcade.js";
import { type Context, withContext } from "../context.js";
import { profileKey } from "../records.js";
import { settingsIn } from "../servers/settings.js";
import type { Profile, ServerSettings } from "../shapes.js";
import { changeSessions } from "./games.js";
import { ensureProfile } from "./profiles.js";

export function styleOf(
  profile: Profile | undefined,
  settings: ServerSettings,
): Style {
  return chosenStyle(profile, settings) ?? DEFAULT_STYLE;
}

/** The member's own choice, or else the server's, if either has made one. */
export function chosenStyle(
  profile: Profile | undefined,
  settings: ServerSettings,
): Style | undefined {
  const chose = profile && (profile.chosen || profile.style !== DEFAULT_STYLE);
  return chose ? profile.style : settings.style;
}

export async function readStyle({
  transaction,
  caller,
}: Context): Promise<Style> {
  const [profile, settings] = await Promise.all([
    transaction.read(profileKey(caller.userId)),
    settingsIn(transaction),
  ]);
  return styleOf(profile, settings);
}

export function chooseStyle(
  arcade: Arcade,
  caller: Caller,
  style: Style,
): Promise<void> {
  return withContext(arcade, caller, (context) => saveStyle(context, style));
}

export async function saveStyle(context: Context, style: Style): Promise<void> {
  const { transaction, caller } = context;
  const [profile] = await Promise.all([
    ensureProfile(context),
    restyleGames(transaction, caller, style),
  ]);
  const chosen = { ...profile, style, chosen: true, beforePhone: undefined };
  transaction.write(profileKey(caller.userId), chosen);
}

export function restyleGames(
  transaction: Transaction,
  { userId }: Caller,
  style: Style,
): Promise<void> {
  return changeSessions(transaction, userId, (it) => ({ ...it, style }));
}

import { Refused } from "../../base/errors.js";
import { spaced, type Text, text } from "../../base/text.js";
import { type Action, controlFor } from "../../engine/controls.js";
import { act } from "../../engine/play.js";
import { isRefusal } from "../../engine/refusal.js";
import { transact } from "../../store/transaction.js";
import type { Arcade, Visitor } from "../arcade.js";
import { modeOf } from "../modes.js";
import { checkNotBanned } from "../servers/bans.js";
import { checkChannel, settingsIn } from "../servers/settings.js";
import type { Session } from "../shapes.js";
import { advance, finish, loadUpToDate } from "./banking.js";
import {
  type BoardRef,
  type Context,
  commitAndShow,
  contextAt,
  gameOf,
  isLive,
  noSuchGame,
  type Snapshot,
  writeSession,
} from "./session.js";

export interface Pressed extends Snapshot {
  /** The board had moved on or ended, so this is only a redraw. */
  readonly stale: boolean;
}

type Effect = (
  context: Context,
  session: Session,
) => Promise<readonly [Session, Text[]]>;

export function move(
  arcade: Arcade,
  visitor: Visitor,
  ref: BoardRef,
  action: Action,
): Promise<Pressed> {
  return press(arcade, visitor, ref, async (context, session) => {
    const played = act(gameOf(session), session.play, action);
    if (isRefusal(played)) {
      if (played.code === "play.unknown-move")
        throw new Refused(played.refused);
      return [session, [spaced("🚫", played.refused)]];
    }
    const notes = played.events.map((event) => event.text);
    return [await advance(context, session, played.play), notes];
  });
}

export function look(
  arcade: Arcade,
  visitor: Visitor,
  ref: BoardRef,
): Promise<Pressed> {
  return press(arcade, visitor, ref, async (_context, session) => [
    session,
    [],
  ]);
}

export function giveUp(
  arcade: Arcade,
  visitor: Visitor,
  ref: BoardRef,
): Promise<Pressed> {
  return press(arcade, visitor, ref, async (context, session) => [
    await finish(context, session),
    [],
  ]);
}

export function hasHints(session: Session): boolean {
  return modeOf(session.slot).hints && gameOf(session).hint !== undefined;
}

export function hasTakenHint(session: Session): boolean {
  return session.wreckedBeforeHint !== undefined;
}

/** Gives no first hint until the member has `agreed` to what it costs. */
export function takeHint(
  arcade: Arcade,
  visitor: Visitor,
  ref: BoardRef,
  agreed: boolean,
): Promise<Pressed> {
  return press(arcade, visitor, ref, async (context, session) => {
    if (!hasHints(session)) throw new Refused(text("play.no-hints"));
    if (!agreed && !hasTakenHint(session)) return [session, []];
    const game = gameOf(session);
    const hint = await arcade.thinker.hint(session.play);
    const control = controlFor(game.controls, hint?.action);
    if (!hint || !control) throw new Error(`${game.id} gave no hint`);
    const move = spaced(control.emoji, text(control.label));
    const notes = [text("play.hint", { move, reason: hint.reason })];
    if (hasTakenHint(session)) return [session, notes];
    const hinted: Session = {
      ...session,
      ranking: session.ranking === "ranked" ? "hinted" : session.ranking,
      wreckedBeforeHint: game.progress(session.play).wrecked,
    };
    writeSession(context, hinted);
    return [hinted, notes];
  });
}

/**
 * A press on an old revision only redraws. That covers a double tap, a
 * repeated delivery, a lost edit, and the loser of two presses at once.
 */
function press(
  arcade: Arcade,
  visitor: Visitor,
  ref: BoardRef,
  effect: Effect,
): Promise<Pressed> {
  return transact(arcade, visitor.scope, async (transaction) => {
    const context = contextAt(arcade, visitor, ref.slot, transaction);
    const loaded = await loadUpToDate(context);
    if (loaded?.id !== ref.sessionId) throw noSuchGame(context);
    const live = isLive(loaded);
    const stale = !live || loaded.revision !== ref.revision;
    const [session, notes] = stale
      ? [loaded, live ? [text("play.stale")] : []]
      : await effect(context, loaded);
    return { ...(await commitAndShow(context, session, notes)), stale };
  });
}

/** Claims the one post of a finished game's result for the request `id`. */
export function claimShare(
  arcade: Arcade,
  visitor: Visitor,
  ref: BoardRef,
  id: string,
): Promise<Snapshot> {
  return transact(arcade, visitor.scope, async (transaction) => {
    const context = contextAt(arcade, visitor, ref.slot, transaction);
    const [session, settings] = await Promise.all([
      loadUpToDate(context),
      settingsIn(transaction),
      checkNotBanned(transaction, visitor.userId),
    ]);
    if (session?.id !== ref.sessionId || isLive(session))
      throw noSuchGame(context);
    if ((session.sharedBy ?? id) !== id) throw new Refused(text("play.shared"));
    checkChannel(settings, visitor);
    writeSession(context, { ...session, sharedBy: id });
    return commitAndShow(context, session, []);
  });
}

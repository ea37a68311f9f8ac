import { type Action, controlFor } from "../engine/controls.js";
import { act } from "../engine/play.js";
import { isRefusal, UserError } from "../engine/refusal.js";
import { transact } from "../store/transaction.js";
import type { Arcade, Visitor } from "./arcade.js";
import { advance, finish, loadUpToDate } from "./banking.js";
import { DAILY, type Session, type Slot } from "./records.js";
import {
  commitAndShow,
  gameOf,
  isLive,
  noSuchGame,
  type Seat,
  type Shown,
  seatAt,
  writeSession,
} from "./session.js";

/** What a button remembers of the board that it was drawn on. */
export interface Ticket {
  readonly slot: Slot;
  readonly sessionId: string;
  readonly revision: number;
}

export interface Pressed extends Shown {
  /** The board had moved on or ended, so this is only a redraw. */
  readonly stale: boolean;
}

type Effect = (
  seat: Seat,
  session: Session,
) => Promise<readonly [Session, string[]]>;

const STALE: string =
  "That press was on an older board, so nothing moved. This is the game now.";

export function move(
  arcade: Arcade,
  visitor: Visitor,
  ticket: Ticket,
  action: Action,
): Promise<Pressed> {
  return press(arcade, visitor, ticket, async (seat, session) => {
    const played = act(gameOf(session), session.play, action);
    if (isRefusal(played)) {
      if (played.code === "unknown") throw new UserError(played.refused);
      return [session, [`🚫 ${played.refused}`]];
    }
    const notes = played.events.map((event) => event.text);
    return [await advance(seat, session, played.play), notes];
  });
}

export function look(
  arcade: Arcade,
  visitor: Visitor,
  ticket: Ticket,
): Promise<Pressed> {
  return press(arcade, visitor, ticket, async (_seat, session) => [
    session,
    [],
  ]);
}

export function giveUp(
  arcade: Arcade,
  visitor: Visitor,
  ticket: Ticket,
): Promise<Pressed> {
  return press(arcade, visitor, ticket, async (seat, session) => [
    await finish(seat, session),
    [],
  ]);
}

export function hasHints(session: Session): boolean {
  return session.slot !== DAILY && gameOf(session).hint !== undefined;
}

export function hasTakenHint(session: Session): boolean {
  return session.wreckedBeforeHint !== undefined;
}

/** Gives no first hint until the member has `agreed` to what it costs. */
export function takeHint(
  arcade: Arcade,
  visitor: Visitor,
  ticket: Ticket,
  agreed: boolean,
): Promise<Pressed> {
  return press(arcade, visitor, ticket, async (seat, session) => {
    if (!hasHints(session)) throw new UserError("This game has no hints.");
    if (!agreed && !hasTakenHint(session)) return [session, []];
    const game = gameOf(session);
    const hint = await arcade.thinker.hint(session.play);
    const control = controlFor(game.manual.controls, hint?.action);
    const notes = [
      `💡 Try ${control?.emoji} ${control?.label}: ${hint?.reason}.`,
    ];
    if (hasTakenHint(session)) return [session, notes];
    const hinted: Session = {
      ...session,
      ranking: session.ranking === "ranked" ? "hinted" : session.ranking,
      wreckedBeforeHint: game.progress(session.play).wrecked,
    };
    writeSession(seat, hinted);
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
  ticket: Ticket,
  effect: Effect,
): Promise<Pressed> {
  return transact(arcade, visitor.scope, async (transaction) => {
    const seat = seatAt(arcade, visitor, ticket.slot, transaction);
    const loaded = await loadUpToDate(seat);
    if (loaded?.id !== ticket.sessionId) throw noSuchGame(seat);
    const live = isLive(loaded);
    const stale = !live || loaded.revision !== ticket.revision;
    const [session, notes] = stale
      ? [loaded, live ? [STALE] : []]
      : await effect(seat, loaded);
    return { ...(await commitAndShow(seat, session, notes)), stale };
  });
}

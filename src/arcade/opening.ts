import type { Style } from "../engine/board.js";
import { startPlay } from "../engine/play.js";
import { transact } from "../store/transaction.js";
import type { Arcade, Visitor } from "./arcade.js";
import { finish, loadUpToDate } from "./banking.js";
import { admit } from "./members.js";
import {
  type Career,
  careerKey,
  PRACTICE,
  RESETS,
  type ServerSettings,
  type Session,
  type Slot,
} from "./records.js";
import { familyOf } from "./scores.js";
import {
  commitAndShow,
  isLive,
  type Seat,
  type Shown,
  seatAt,
  writeSession,
} from "./session.js";
import { checkChannel, settingsIn } from "./settings.js";
import { isGenerated, type Setup } from "./setup.js";

/** A request for a board: the slot's own game, or a new one. */
export interface Order {
  readonly slot: Slot;
  /** Unique to the request. A repeated delivery finds its own game by it. */
  readonly id: string;
  /** Whether to bring back the game that is in the slot. */
  keeps(session: Session, now: number): boolean;
  setUp(
    seat: Seat,
    settings: ServerSettings,
    old: Session | undefined,
  ): Promise<Setup>;
}

export interface Opened extends Shown {
  readonly privateBoard: boolean;
}

interface Background {
  readonly style: Style;
  readonly career: Career;
  readonly resets: Readonly<Record<string, number>>;
}

const NO_CAREER: Career = { games: 0, wins: 0, wrecked: 0 };

export function open(
  arcade: Arcade,
  visitor: Visitor,
  order: Order,
): Promise<Opened> {
  return transact(arcade, visitor.scope, async (transaction) => {
    const seat = seatAt(arcade, visitor, order.slot, transaction);
    const [old, settings, background] = await Promise.all([
      loadUpToDate(seat),
      settingsIn(transaction),
      readBackground(seat),
    ]);
    checkChannel(settings, visitor);
    const kept = old && (old.id === order.id || order.keeps(old, seat.now));
    const shown = kept
      ? await commitAndShow(seat, old, welcomeBack(old))
      : await replace(
          seat,
          old,
          order.id,
          background,
          await order.setUp(seat, settings, old),
        );
    return { ...shown, privateBoard: settings.privateBoards };
  });
}

async function readBackground({
  arcade,
  visitor,
  slot,
  transaction,
}: Seat): Promise<Background> {
  const [style, career = NO_CAREER, resets = {}] = await Promise.all([
    admit(arcade, visitor, transaction),
    transaction.read(careerKey(visitor.userId, slot)),
    transaction.read(RESETS),
  ]);
  return { style, career, resets };
}

function welcomeBack(session: Session): string[] {
  const played = isLive(session) && session.revision > 0;
  return played ? ["Welcome back. Nothing has moved."] : [];
}

async function replace(
  seat: Seat,
  old: Session | undefined,
  id: string,
  { style, career, resets }: Background,
  { game, variant, title, settings, seed }: Setup,
): Promise<Shown> {
  const { slot, transaction } = seat;
  const ended = old && isLive(old) ? await finish(seat, old) : old;
  const session: Session = {
    id,
    revision: 0,
    slot,
    variant,
    title,
    style,
    startedAt: seat.now,
    ranking: slot === PRACTICE || isGenerated(variant) ? "casual" : "ranked",
    banked: 0,
    resets: [resets[familyOf(slot, variant)] ?? 0, transaction.stamp(RESETS)],
    career: ended?.career ?? career,
    play: startPlay(game, settings, seed),
  };
  writeSession(seat, session);
  const banked = ended !== old && game.variants ? (ended?.banked ?? 0) : 0;
  const notes = banked > 0 ? [`Your last game banked ${banked} points.`] : [];
  return commitAndShow(seat, session, notes);
}

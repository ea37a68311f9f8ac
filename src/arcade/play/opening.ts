import type { Style } from "../../engine/board.js";
import { startPlay } from "../../engine/play.js";
import { transact } from "../../store/transaction.js";
import type { Arcade, Visitor } from "../arcade.js";
import {
  type Career,
  careerKey,
  PRACTICE,
  RESETS,
  type ServerSettings,
  type Session,
  type Slot,
} from "../records.js";
import { finish, loadUpToDate } from "../results/banking.js";
import { leaderboardId } from "../results/scores.js";
import { admit } from "../servers/members.js";
import { checkChannel, settingsIn } from "../servers/settings.js";
import {
  type Context,
  commitAndShow,
  contextAt,
  isLive,
  type Snapshot,
  writeSession,
} from "./session.js";
import { isGenerated, type Setup } from "./setup.js";

/** A request for a board: the slot's own game, or a new one. */
export interface StartRequest {
  readonly slot: Slot;
  /** Unique to the request. A repeated delivery finds its own game by it. */
  readonly id: string;
  /** Whether to bring back the game that is in the slot. */
  keeps(session: Session, now: number): boolean;
  setUp(
    context: Context,
    settings: ServerSettings,
    old: Session | undefined,
  ): Promise<Setup>;
}

export interface Opened extends Snapshot {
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
  start: StartRequest,
): Promise<Opened> {
  return transact(arcade, visitor.scope, async (transaction) => {
    const context = contextAt(arcade, visitor, start.slot, transaction);
    const [old, settings, background] = await Promise.all([
      loadUpToDate(context),
      settingsIn(transaction),
      readBackground(context),
    ]);
    checkChannel(settings, visitor);
    const kept = old && (old.id === start.id || start.keeps(old, context.now));
    const snapshot = kept
      ? await commitAndShow(context, old, welcomeBack(old))
      : await replace(
          context,
          old,
          start.id,
          background,
          await start.setUp(context, settings, old),
        );
    return { ...snapshot, privateBoard: settings.privateBoards };
  });
}

async function readBackground({
  arcade,
  visitor,
  slot,
  transaction,
}: Context): Promise<Background> {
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
  context: Context,
  old: Session | undefined,
  id: string,
  { style, career, resets }: Background,
  { game, variant, title, settings, seed }: Setup,
): Promise<Snapshot> {
  const { slot, transaction } = context;
  const ended = old && isLive(old) ? await finish(context, old) : old;
  const session: Session = {
    id,
    revision: 0,
    slot,
    variant,
    title,
    style,
    startedAt: context.now,
    ranking: slot === PRACTICE || isGenerated(variant) ? "casual" : "ranked",
    banked: 0,
    resets: [
      resets[leaderboardId(slot, variant)] ?? 0,
      transaction.stamp(RESETS),
    ],
    career: ended?.career ?? career,
    play: startPlay(game, settings, seed),
  };
  writeSession(context, session);
  const banked = ended !== old && game.variants ? (ended?.banked ?? 0) : 0;
  const notes = banked > 0 ? [`Your last game banked ${banked} points.`] : [];
  return commitAndShow(context, session, notes);
}

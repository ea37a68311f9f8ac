import type { Text } from "../../base/text.js";
import { text } from "../../base/text.js";
import { startPlay } from "../../engine/play.js";
import { readRecord, transact } from "../../store/transaction.js";
import type { Arcade, Visitor } from "../arcade.js";
import type { Slot } from "../modes.js";
import { careerKey, profileKey, RESETS, sessionKey } from "../records.js";
import { NO_CAREER } from "../results/outcome.js";
import { leaderboardId } from "../results/scores.js";
import { admit } from "../servers/members.js";
import { checkChannel, settingsIn } from "../servers/settings.js";
import type { Career, Profile, ServerSettings, Session } from "../shapes.js";
import { finish, loadUpToDate } from "./banking.js";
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
  readonly profile: Profile | undefined;
  readonly career: Career;
  readonly resets: Readonly<Record<string, number>>;
}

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
    const privateBoard = context.mode.hidden || settings.privateBoards;
    return { ...snapshot, privateBoard };
  });
}

/** The variant of the member's live game in a slot, if they have one. */
export async function liveVariant(
  arcade: Arcade,
  { scope, userId }: Visitor,
  slot: Slot,
): Promise<string | undefined> {
  const session = await readRecord(arcade, scope, sessionKey(userId, slot));
  return isLive(session) ? session?.variant : undefined;
}

async function readBackground({
  visitor,
  mode,
  transaction,
}: Context): Promise<Background> {
  const [profile, career = NO_CAREER, resets = {}] = await Promise.all([
    transaction.read(profileKey(visitor.userId)),
    transaction.read(careerKey(visitor.userId, mode.slot)),
    transaction.read(RESETS),
  ]);
  return { profile, career, resets };
}

function welcomeBack(session: Session): Text[] {
  const played = isLive(session) && session.revision > 0;
  return played ? [text("play.welcome-back")] : [];
}

async function replace(
  context: Context,
  old: Session | undefined,
  id: string,
  { profile, career, resets }: Background,
  { game, variant, settings, seed }: Setup,
): Promise<Snapshot> {
  const { mode, transaction } = context;
  const { slot } = mode;
  const { style } = profile ?? (await admit(context));
  const ended = old && isLive(old) ? await finish(context, old) : old;
  const session: Session = {
    id,
    revision: 0,
    slot,
    variant,
    style,
    startedAt: context.now,
    ranking: mode.tables && !isGenerated(variant) ? "ranked" : "casual",
    banked: 0,
    resets: [
      resets[leaderboardId(slot, variant)] ?? 0,
      transaction.stamp(RESETS),
    ],
    career: ended?.career ?? career,
    play: startPlay(game, settings, seed),
  };
  writeSession(context, session);
  const points = ended !== old && game.kind === "scored" ? ended?.banked : 0;
  const notes = points ? [text("play.last-banked", { points })] : [];
  return commitAndShow(context, session, notes);
}

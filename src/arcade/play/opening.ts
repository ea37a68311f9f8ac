import { type Text, text } from "../../base/text.js";
import { startPlay } from "../../engine/play.js";
import { readRecord, transact } from "../../store/transaction.js";
import type { Arcade, Visitor } from "../arcade.js";
import { type Calendar, dayIn, endIn } from "../calendar.js";
import type { Slot } from "../modes.js";
import { watchForChange } from "../overtaking.js";
import {
  badgesKey,
  CALENDAR,
  careerKey,
  profileKey,
  RESETS,
  sessionKey,
} from "../records.js";
import { NO_CAREER } from "../results/outcome.js";
import { leaderboardId } from "../results/scores.js";
import { isBanned, UNDER_BAN } from "../servers/bans.js";
import { localeOf } from "../servers/locales.js";
import { admit } from "../servers/members.js";
import { noteName } from "../servers/names.js";
import { checkChannel, settingsIn } from "../servers/settings.js";
import { styleOf } from "../servers/styles.js";
import type { Career, Profile, ServerSettings, Session } from "../shapes.js";
import { finish, loadUpToDate, replayOf } from "./banking.js";
import { keepEarlier } from "./contest.js";
import {
  type Context,
  commitAndShow,
  contextAt,
  gameOf,
  isLive,
  type Snapshot,
  secondsTaken,
  writeSession,
} from "./session.js";
import { isGenerated, type Setup } from "./setup.js";

/** A request for a board: the slot's own game, or a new one. */
export interface StartRequest {
  readonly slot: Slot;
  /** Unique to the request. A repeated delivery finds its own game by it. */
  readonly id: string;
  /** The game on whose message it was made. */
  readonly follows?: string;
  /** Whether to bring back the game that is in the slot. */
  keeps(session: Session, now: number): boolean;
  /** What to say of a live game that is kept, in place of a welcome. */
  remark?(session: Session): Text | undefined;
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
  readonly settings: ServerSettings;
  readonly profile: Profile | undefined;
  readonly looks: Pick<Session, "style" | "locales">;
  readonly calendar: Calendar;
  readonly career: Career;
  readonly badges: readonly string[] | undefined;
  readonly banned: boolean;
  readonly resets: Readonly<Record<string, number>>;
}

export function open(
  arcade: Arcade,
  visitor: Visitor,
  start: StartRequest,
): Promise<Opened> {
  const hasChanged = watchForChange<string | undefined>();
  return transact(arcade, visitor.scope, async (transaction) => {
    const context = contextAt(arcade, visitor, start.slot, transaction);
    const [old, background] = await Promise.all([
      loadUpToDate(context),
      readBackground(context),
    ]);
    const { settings } = background;
    context.calendar = background.calendar;
    checkChannel(settings, visitor);
    noteName(transaction, visitor, background.profile);
    const overtaken = hasChanged(old?.id);
    const snapshot =
      old && (overtaken || isFrom(start, old) || start.keeps(old, context.now))
        ? await resume(context, start, background, old)
        : await replace(context, start, background, old);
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

/** Whether this request, or an earlier press of its button, began the game. */
function isFrom({ id, follows }: StartRequest, session: Session): boolean {
  return session.id === id || (!!follows && session.follows === follows);
}

async function readBackground({
  arcade,
  visitor,
  mode,
  transaction,
}: Context): Promise<Background> {
  const [
    member,
    settings,
    calendar,
    profile,
    career = NO_CAREER,
    resets = {},
    badges,
    banned,
  ] = await Promise.all([
    localeOf(arcade, visitor),
    settingsIn(transaction),
    transaction.read(CALENDAR),
    transaction.read(profileKey(visitor.userId)),
    transaction.read(careerKey(visitor.userId, mode.slot)),
    transaction.read(RESETS),
    transaction.read(badgesKey(visitor.userId)),
    isBanned(transaction, visitor.userId),
  ]);
  const locales = { member, server: settings.locale };
  const looks = { style: styleOf(profile, settings), locales };
  return { looks, settings, calendar, profile, career, resets, badges, banned };
}

function resume(
  context: Context,
  start: StartRequest,
  { looks }: Background,
  old: Session,
): Promise<Snapshot> {
  const session = { ...old, ...looks };
  if (JSON.stringify(session) !== JSON.stringify(old))
    writeSession(context, session);
  const notes =
    isLive(old) && !isFrom(start, old) ? welcomeBack(start, old, context) : [];
  return commitAndShow(context, session, notes);
}

function welcomeBack(
  start: StartRequest,
  session: Session,
  { mode, now }: Context,
): Text[] {
  const remark = start.remark?.(session);
  if (remark) return [remark];
  if (gameOf(session).kind === "puzzle") {
    const seconds = secondsTaken({ ...session, endedAt: now });
    return [
      text(mode.contest ? "round.clock-ran" : "play.clock-ran", { seconds }),
    ];
  }
  return session.revision > 0 ? [text("play.welcome-back")] : [];
}

async function replace(
  context: Context,
  start: StartRequest,
  background: Background,
  old: Session | undefined,
): Promise<Snapshot> {
  const setup = await start.setUp(context, background.settings, old);
  const { game, variant, settings, seed, target, round } = setup;
  if (!background.profile) await admit(context);
  const ended = old && (await putAway(context, old));
  const session: Session = {
    id: start.id,
    revision: 0,
    slot: context.mode.slot,
    variant,
    ...background.looks,
    ...beginning(context),
    ...stakes(context, background, setup),
    ...copies(background, ended),
    follows: start.follows,
    target,
    round,
    play: startPlay(game, settings, seed),
  };
  writeSession(context, session);
  const dropped = ended === old ? undefined : ended;
  const notes = dropped && !start.follows ? [farewell(dropped)] : [];
  const snapshot = await commitAndShow(context, session, notes);
  return { ...snapshot, earnedBefore: dropped?.earned };
}

function stakes(
  { mode, transaction }: Context,
  { resets, banned }: Background,
  { variant, round }: Setup,
): Pick<Session, "ranking" | "banned" | "banked" | "resets"> {
  const ranked = round || (mode.tables && !isGenerated(variant));
  return {
    ranking: ranked ? "ranked" : "casual",
    ...(banned && UNDER_BAN),
    banked: 0,
    resets: [
      resets[leaderboardId(mode.slot, variant)] ?? 0,
      transaction.stamp(RESETS),
    ],
  };
}

/** The game that has made way may have added to what was read. */
function copies(
  { career, badges }: Background,
  ended: Session | undefined,
): Pick<Session, "career" | "badges"> {
  return {
    career: ended?.career ?? career,
    badges: ended?.earned
      ? [...new Set([...(badges ?? []), ...ended.earned])]
      : badges,
  };
}

/** A press then knows the game's day with no read, and no zone's rules. */
function beginning({
  calendar,
  now,
}: Context): Pick<Session, "startedAt" | "day" | "dayEndsAt" | "calendar"> {
  if (!calendar) return { startedAt: now };
  const day = dayIn(calendar, now);
  return { startedAt: now, day, dayEndsAt: endIn(calendar, day), calendar };
}

/** Ends a game that is being replaced, and keeps a contest's replay. */
async function putAway(context: Context, old: Session): Promise<Session> {
  const ended = isLive(old) ? await finish(context, old) : old;
  const replay = context.mode.contest && replayOf(ended);
  if (replay) await keepEarlier(context, replay);
  return ended;
}

function farewell(ended: Session): Text {
  const points =
    gameOf(ended).kind === "scored" && ended.ranking !== "wiped"
      ? ended.banked
      : 0;
  return points > 0
    ? text("play.last-banked", { points })
    : text("play.last-ended");
}

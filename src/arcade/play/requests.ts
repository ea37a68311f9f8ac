import { Refused } from "../../base/errors.js";
import { text } from "../../base/text.js";
import type { Game } from "../../engine/game.js";
import { splitSeed } from "../../engine/play.js";
import { freshSeed } from "../../engine/random.js";
import { isInServer } from "../arcade.js";
import { dayIn, endIn } from "../calendar.js";
import { type Mode, PRACTICE } from "../modes.js";
import { checkNotBanned } from "../servers/bans.js";
import type { Session } from "../shapes.js";
import { claimTry } from "./contest.js";
import type { StartRequest } from "./opening.js";
import { roundOn } from "./round.js";
import {
  type BoardRef,
  type Context,
  dayEnd,
  gameOf,
  isLive,
  noSuchGame,
  roundOf,
} from "./session.js";
import {
  isGenerated,
  nextPuzzle,
  type Setup,
  serverVariant,
  storedSetup,
} from "./setup.js";

/** The mode's live game, or else a new one under its usual rules. */
export function usualStart(
  id: string,
  mode: Mode,
  fresh: boolean,
): StartRequest {
  const { slot, game, contest } = mode;
  if (!game) throw new Error(`${slot} has no game of its own`);
  return {
    slot,
    id,
    keeps: (session, now) =>
      contest
        ? isLive(session) || isLastTry(session, now)
        : isLive(session) && !fresh,
    async setUp(context, settings) {
      const variant = mode.variant ?? serverVariant(settings, game);
      const seed = contest ? await todaysSeed(context, variant) : freshSeed();
      return storedSetup(context.transaction, game, variant, seed);
    },
  };
}

export function variantStart(
  id: string,
  game: Game,
  variant: string,
  fresh: boolean,
): StartRequest {
  return {
    slot: game.id,
    id,
    keeps: (session) =>
      isLive(session) && session.variant === variant && !fresh,
    setUp: ({ transaction }) =>
      storedSetup(transaction, game, variant, freshSeed()),
  };
}

export function readyStart(id: string, setup: Setup): StartRequest {
  return {
    slot: setup.game.id,
    id,
    keeps: () => false,
    setUp: async () => setup,
  };
}

/** A generated variant must come with its `settings`. */
export function practiceStart(id: string, setup: Setup): StartRequest {
  const { game, variant, settings, seed } = setup;
  return {
    slot: PRACTICE.slot,
    id,
    keeps: (session) => isLive(session) && session.play.seed === seed,
    setUp: async ({ transaction }) =>
      settings
        ? setup
        : {
            ...setup,
            ...(await storedSetup(transaction, game, variant, seed)),
          },
  };
}

export type Sequel = "again" | "next" | "restart";

/** What follows a game: another go, or the next puzzle. */
export function sequelStart(
  id: string,
  ref: BoardRef,
  sequel: Sequel,
): StartRequest {
  return {
    slot: ref.slot,
    id,
    follows: ref.sessionId,
    keeps: (session) =>
      session.id === ref.sessionId && isLive(session) && sequel !== "restart",
    async setUp(context, settings, old) {
      const { mode, transaction } = context;
      if (old?.id !== ref.sessionId) throw noSuchGame(context);
      if (mode.contest)
        throw new Refused(text(`${mode.contest.words}.one-try`));
      const game = gameOf(old);
      const { variant, play, target } = old;
      if (mode.sequel === "same" || isGenerated(variant))
        return {
          game,
          variant,
          settings: play.settings,
          seed: play.seed,
          target,
        };
      const next = sequel === "next" ? nextPuzzle(game, variant) : undefined;
      const wanted =
        game.kind === "puzzle"
          ? (next ?? variant)
          : (mode.variant ?? serverVariant(settings, game));
      return storedSetup(transaction, game, wanted, freshSeed());
    },
  };
}

/** With no try left, the member sees again how their last one ended. */
function isLastTry(session: Session, now: number): boolean {
  return roundOf(session)?.tries === 1 && now < dayEnd(session);
}

/** Uses up a try at today's round. */
async function todaysSeed(context: Context, variant: string): Promise<string> {
  const { transaction, visitor, mode, calendar, now } = context;
  if (!isInServer(visitor)) throw new Refused(text("daily.needs-server"));
  await checkNotBanned(transaction, visitor.userId);
  const day = dayIn(calendar, now);
  const dayEndsAt = endIn(calendar, day);
  const round = roundOn({ slot: mode.slot, variant }, day, dayEndsAt);
  const claimed = round && (await claimTry(context, round));
  if (!claimed) throw new Refused(text("daily.used"));
  return splitSeed(claimed.layouts, claimed.luck);
}

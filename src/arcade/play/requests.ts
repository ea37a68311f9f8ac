import { UserError } from "../../base/errors.js";
import type { Game } from "../../engine/game.js";
import { freshSeed } from "../../engine/random.js";
import { DAILY, PRACTICE, type Session } from "../records.js";
import type { StartRequest } from "./opening.js";
import type { BoardRef } from "./pressing.js";
import { gameOf, isLive, noSuchGame } from "./session.js";
import {
  isGenerated,
  nextPuzzle,
  type Setup,
  serverVariant,
  storedSetup,
} from "./setup.js";

/** The live game, or else a new one at the server's difficulty. */
export function usualStart(
  id: string,
  game: Game,
  fresh: boolean,
): StartRequest {
  return {
    slot: game.id,
    id,
    keeps: (session) => isLive(session) && !fresh,
    setUp: ({ transaction }, settings) =>
      storedSetup(
        transaction,
        game,
        serverVariant(settings, game),
        freshSeed(),
      ),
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

/** Someone's finished game again. Its own slot spares a ranked game. */
export function practiceStart(id: string, setup: Setup): StartRequest {
  return {
    ...readyStart(id, setup),
    slot: PRACTICE,
    keeps: (session) => isLive(session) && session.play.seed === setup.seed,
  };
}

/** What follows a finished game: another go, or the next puzzle. */
export function sequelStart(
  id: string,
  ref: BoardRef,
  sequel: "again" | "next",
): StartRequest {
  return {
    slot: ref.slot,
    id,
    keeps: (session) => session.id === ref.sessionId && isLive(session),
    async setUp(context, settings, old) {
      if (old?.id !== ref.sessionId) throw noSuchGame(context);
      if (old.slot === DAILY)
        throw new UserError("The daily game has one try.");
      if (old.slot === PRACTICE || isGenerated(old.variant))
        return setupOf(old);
      const game = gameOf(old);
      const next =
        sequel === "next" ? nextPuzzle(game, old.variant) : undefined;
      const variant = game.puzzles
        ? (next ?? old.variant)
        : serverVariant(settings, game);
      return storedSetup(context.transaction, game, variant, freshSeed());
    },
  };
}

function setupOf(session: Session): Setup {
  const { variant, title, play } = session;
  return {
    game: gameOf(session),
    variant,
    title,
    settings: play.settings,
    seed: play.seed,
  };
}

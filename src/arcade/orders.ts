import type { Game } from "../engine/game.js";
import { freshSeed } from "../engine/random.js";
import { UserError } from "../engine/refusal.js";
import type { Order } from "./opening.js";
import type { Ticket } from "./pressing.js";
import { DAILY, PRACTICE, type Session } from "./records.js";
import { gameOf, isLive, noSuchGame } from "./session.js";
import {
  isGenerated,
  nextPuzzle,
  type Setup,
  serverVariant,
  storedSetup,
} from "./setup.js";

/** The live game, or else a new one at the server's difficulty. */
export function usualOrder(id: string, game: Game, fresh: boolean): Order {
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

export function variantOrder(
  id: string,
  game: Game,
  variant: string,
  fresh: boolean,
): Order {
  return {
    slot: game.id,
    id,
    keeps: (session) =>
      isLive(session) && session.variant === variant && !fresh,
    setUp: ({ transaction }) =>
      storedSetup(transaction, game, variant, freshSeed()),
  };
}

export function readyOrder(id: string, setup: Setup): Order {
  return {
    slot: setup.game.id,
    id,
    keeps: () => false,
    setUp: async () => setup,
  };
}

/** Someone's finished game again. Its own slot spares a ranked game. */
export function practiceOrder(id: string, setup: Setup): Order {
  return {
    ...readyOrder(id, setup),
    slot: PRACTICE,
    keeps: (session) => isLive(session) && session.play.seed === setup.seed,
  };
}

/** What follows a finished game: another go, or the next puzzle. */
export function sequelOrder(
  id: string,
  ticket: Ticket,
  sequel: "again" | "next",
): Order {
  return {
    slot: ticket.slot,
    id,
    keeps: (session) => session.id === ticket.sessionId && isLive(session),
    async setUp(seat, settings, old) {
      if (old?.id !== ticket.sessionId) throw noSuchGame(seat);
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
      return storedSetup(seat.transaction, game, variant, freshSeed());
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

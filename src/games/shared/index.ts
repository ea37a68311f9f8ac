import {
  type Glyph,
  type Legend,
  ROBOT,
  type Scene,
} from "../../engine/board.js";
import { MOVE_CONTROLS, TELEPORT } from "../../engine/controls.js";
import type { Cell } from "../../engine/grid.js";
import type { Seat, SharedGame, SharedId } from "../../engine/shared-game.js";
import { drawField, type Field, GLYPHS, pointAt } from "./field.js";
import { house } from "./house.js";
import { simplePick } from "./simple-house.js";
import { progress, type SharedState } from "./state.js";
import { COOP, DUEL, type SharedRules } from "./tuning.js";
import { obstacleTo, start, step } from "./turn.js";

const PLAYER: Pick<Glyph, "role" | "shape"> = {
  role: "player",
  shape: "person",
};

const LEGEND: Legend = {
  1: { ...PLAYER, name: "shared.glyph.seat-1", colour: "green" },
  2: { ...PLAYER, name: "shared.glyph.seat-2", colour: "pink" },
  3: { ...PLAYER, name: "shared.glyph.seat-3", colour: "blue" },
  4: { ...PLAYER, name: "shared.glyph.seat-4", colour: "white" },
  [GLYPHS.robot]: ROBOT,
  [GLYPHS.rubble]: {
    name: "shared.glyph.rubble",
    role: "obstacle",
    colour: "yellow",
    shape: "heap",
  },
};

function view(field: Field, seat: Seat): Scene {
  const focus = pointAt(field.players[seat] as Cell);
  return { board: { rows: drawField(field), focus }, gauges: [] };
}

function makeGame(
  rules: SharedRules,
  id: SharedId,
  emoji: string,
): SharedGame<SharedState> {
  return {
    kind: "shared",
    id,
    rulesVersion: 1,
    emoji,
    legend: LEGEND,
    controls: [...MOVE_CONTROLS, TELEPORT],
    seatCounts: rules.seatCounts,
    allied: rules.allied,
    lastTurn: rules.lastTurn,
    start: ({ seats }, dice) => start(rules, seats, dice),
    checkPick: ({ state }, seat, pick) => obstacleTo(state.field, seat, pick),
    step: ({ state }, picks, dice) => step(rules, state, picks, dice),
    view: ({ state }, seat = 0) => view(state.field, seat),
    progress: ({ state }) => progress(rules, state),
    house: ({ state }, seat, level) =>
      level === "hard"
        ? house(rules, state, seat)
        : simplePick(state, seat, level),
  };
}

export const duel: SharedGame<SharedState> = makeGame(DUEL, "duel", "⚔️");
export const coop: SharedGame<SharedState> = makeGame(COOP, "coop", "🤝");

export const SHARED_GAMES: readonly SharedGame[] = [duel, coop];

export function findSharedGame(id: string): SharedGame | undefined {
  return SHARED_GAMES.find((game) => game.id === id);
}

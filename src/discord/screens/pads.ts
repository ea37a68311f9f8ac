import type { Game, GameId } from "../../engine/game.js";
import { isMove } from "../../engine/grid.js";

/**
 * Rows of a game's actions. The last row starts with tools that end nothing
 * at one press, since the buttons of its other screens stand in their places.
 */
type Pad = readonly (readonly string[])[];

export const ROW_LENGTH = 4;

const PADS: Partial<Record<GameId, Pad>> = {
  robots: [
    ["nw", "n", "ne", "teleport"],
    ["w", "stay", "e", "safe"],
    ["sw", "s", "se", "hold"],
    ["hint", "phone", "quit", "all-in"],
  ],
  maze: [
    ["nw", "n", "ne"],
    ["w", "stay", "e"],
    ["sw", "s", "se", "walk"],
    ["restart", "phone", "quit"],
  ],
  roundup: [
    ["nw", "n", "ne", "teleport"],
    ["w", "stay", "e", "fire"],
    ["sw", "s", "se"],
    ["hint", "sound", "quit"],
  ],
};

/**
 * Without the buttons that `settings` do not use, and with ❓ if it has room.
 */
export function padOf(game: Game, settings?: unknown): Pad {
  const unused = settings ? (game.unusedActions?.(settings) ?? []) : [];
  const rows = (PADS[game.id] ?? plainPad(game)).map((row) =>
    row.filter((action) => !unused.includes(action)),
  );
  const free = rows.slice(0, -1).findLast((row) => row.length < ROW_LENGTH);
  free?.push("help");
  return rows;
}

function plainPad({ controls }: Game): Pad {
  const actions = controls.map(({ action }) => action);
  const arrows = [
    ["nw", "n", "ne"],
    ["w", "stay", "e"],
    ["sw", "s", "se"],
  ];
  return [
    ...arrows.map((row) => row.filter((move) => actions.includes(move))),
    actions.filter((action) => !isMove(action)),
    ["hint", "phone", "quit"],
  ];
}

import type { Game, GameId } from "../../engine/game.js";
import { isMove } from "../../engine/grid.js";

/**
 * Rows of a game's actions. The last row starts with tools that end nothing
 * at one press, since the buttons of its other screens stand in their places.
 */
type Pad = readonly (readonly string[])[];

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

export function padOf(game: Game): Pad {
  return PADS[game.id] ?? plainPad(game);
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

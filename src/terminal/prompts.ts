import type { Game, GameId } from "../engine/game.js";

const NUMBER_PAD: readonly string[] = [
  "       7 8 9     Stay: 5",
  "Move:  4   6     Quit: q",
  "       1 2 3",
];

const PROMPTS: Partial<Record<GameId, readonly string[]>> = {
  robots: [
    "       7 8 9     Stay: 5",
    "Move:  4   6     Teleport: 0",
    "       1 2 3     Quit: q",
  ],
  maze: [
    "       Q W E     7 8 9     Stay: S or 5",
    "Move:  A   D     4   6     Quit: Esc, or type quit",
    "       Z X C     1 2 3",
  ],
  roundup: [
    "7 8 9   Stay: 5  Fire: f",
    "4   6   Teleport: 0",
    "1 2 3   Quit: q",
  ],
};

/** The keys, as they are printed under each board. */
export function promptOf({ id }: Game): readonly string[] {
  return PROMPTS[id] ?? NUMBER_PAD;
}

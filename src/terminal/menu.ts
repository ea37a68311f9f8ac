import { text } from "../base/text.js";
import { DEFAULT_DIFFICULTY, DIFFICULTIES } from "../engine/difficulty.js";
import type { Game, PuzzleGame } from "../engine/game.js";
import { goalOf, titleOf } from "../engine/game.js";
import { normalisePuzzleName, RANDOM_PUZZLE } from "../engine/puzzle.js";
import { GAMES } from "../games/index.js";
import type { MatchOptions } from "../match-options.js";
import { english } from "../text/say.js";
import { ask, type Input, print } from "./console.js";
import { playUntilDone } from "./play.js";
import { promptOf } from "./prompts.js";
import type { Parlour } from "./results.js";
import { legendLines, otherKeys } from "./screen.js";
import { printWinners } from "./winners.js";

const BACK = "0";
const TEXT_WIDTH = /\S.{0,74}(?=\s|$)/g;

const ENTRIES: readonly {
  label: string;
  run(parlour: Parlour): Promise<void>;
}[] = [
  { label: "Rules", run: async () => GAMES.forEach(printRules) },
  { label: "Play", run: chooseAndPlay },
  { label: "Winners", run: ({ tables }) => printWinners(tables) },
];

export async function runMenu(parlour: Parlour): Promise<void> {
  print("[O_O] RoboText");
  while (!parlour.input.ended) {
    const entry = await pick(
      parlour.input,
      ENTRIES,
      ({ label }) => label,
      "Exit",
    );
    if (!entry) break;
    await entry.run(parlour);
  }
  print("Goodbye.");
}

/** Nothing if the player goes back. */
export async function choosePuzzle(
  input: Input,
  game: PuzzleGame,
): Promise<MatchOptions | undefined> {
  const { builtIn } = game.puzzles;
  const names = [...builtIn.keys()];
  print(
    "",
    ...[...builtIn].map(
      ([name, { title, par }]) => `  ${name}  ${title} (par ${par})`,
    ),
  );
  const range =
    `${names[0]} to ${names.at(-1)}, ${RANDOM_PUZZLE}, ` +
    `or ${BACK} to go back`;
  const parse = (typed: string): string | undefined =>
    typed === BACK
      ? BACK
      : [...names, RANDOM_PUZZLE].find(
          (it) => it === normalisePuzzleName(typed),
        );
  const name = await ask(
    input,
    `Which ${game.id}? (${range}) `,
    parse,
    `Type ${range}.`,
  );
  return name === undefined || name === BACK ? undefined : { maze: name };
}

async function chooseAndPlay(parlour: Parlour): Promise<void> {
  const { input } = parlour;
  const game = await pick(input, GAMES, (it) => english(titleOf(it)), "Back");
  if (!game) return;
  const options =
    game.kind === "puzzle"
      ? await choosePuzzle(input, game)
      : await chooseDifficulty(input);
  if (options) await playUntilDone(parlour, game, options);
}

async function chooseDifficulty(
  input: Input,
): Promise<MatchOptions | undefined> {
  const label = (it: string): string =>
    it === DEFAULT_DIFFICULTY ? `${it} (usual)` : it;
  const difficulty = await pick(input, DIFFICULTIES, label, "Back");
  return difficulty && { difficulty };
}

async function pick<Item>(
  input: Input,
  items: readonly Item[],
  label: (item: Item) => string,
  leave: string,
): Promise<Item | undefined> {
  print(
    "",
    ...items.map((item, index) => `  ${index + 1}) ${label(item)}`),
    `  ${BACK}) ${leave}`,
  );
  const parse = (typed: string): number | undefined =>
    /^\d$/.test(typed) && Number(typed) <= items.length
      ? Number(typed)
      : undefined;
  const number = await ask(
    input,
    "Choose: ",
    parse,
    `Type a number from ${BACK} to ${items.length}.`,
  );
  return number ? items[number - 1] : undefined;
}

function printRules(game: Game): void {
  const rules = english(text(`${game.id}.rules`)).split("\n");
  const bullets = rules.map(
    (rule) => `${rule.match(TEXT_WIDTH)?.join("\n  ")}`,
  );
  print(
    "",
    english(titleOf(game)).toUpperCase(),
    english(goalOf(game)),
    ...bullets,
    "",
    ...legendLines(game),
    "",
    ...promptOf(game),
    ...otherKeys(game),
  );
}

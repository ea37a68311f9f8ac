import { setImmediate } from "node:timers/promises";
import { UserError } from "../base/errors.js";
import { count } from "../base/strings.js";
import { freshSeed } from "../engine/random.js";
import { GAMES, gameNamed } from "../games/index.js";
import { Match } from "../match.js";
import { print } from "./console.js";

export interface AutoplayOptions {
  readonly difficulty?: string;
  readonly mode?: string;
  readonly games: number;
  readonly seed?: string;
  readonly json?: boolean;
}

/** Plays by the hint alone. Its scores go to no table. */
export async function autoplay(
  game: string,
  { games, seed = freshSeed(), json, ...rules }: AutoplayOptions,
): Promise<void> {
  if (!gameNamed(game).hint) {
    const others = GAMES.filter((it) => it.hint).map((it) => it.id);
    throw new UserError(
      `Only ${others.join(" and ")} can play themselves. To solve a maze, ` +
        "use robotext check.",
    );
  }
  const matches: { score: number; level: number }[] = [];
  for (let index = 0; index < games; index++) {
    const match = new Match(game, { ...rules, seed: `${seed}-${index + 1}` });
    const { score, level } = followHints(match);
    print(
      json
        ? JSON.stringify({ score, level })
        : `Game ${index + 1}: score ${score}, level ${level}`,
    );
    matches.push({ score, level });
    // Lets the process hear that its reader has gone.
    await setImmediate();
  }
  if (json) return;
  const score = median(matches.map((it) => it.score));
  const level = median(matches.map((it) => it.level));
  print(`Median of ${count(games, "game")}: score ${score}, level ${level}`);
}

export function followHints(match: Match): Match {
  for (let hint = match.hint(); hint; hint = match.hint()) {
    const { refused } = match.press(hint.key);
    if (refused) throw new Error(`A hint was refused: ${refused}`);
  }
  return match;
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((first, second) => first - second);
  const middle = (sorted.length - 1) / 2;
  return (
    ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2
  );
}

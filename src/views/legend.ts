import type { Gauge, Legend } from "../engine/board.js";
import { GO } from "../engine/controls.js";
import type { Manual, Progress } from "../engine/game.js";
import { DIRECTIONS } from "../engine/grid.js";

/** Each name, after the characters that stand for it. */
export function legendEntries(
  legend: Legend,
): [characters: string, name: string][] {
  const byName = new Map<string, string[]>();
  for (const [character, { name, unlisted }] of Object.entries(legend)) {
    if (!unlisted) byName.set(name, [...(byName.get(name) ?? []), character]);
  }
  return [...byName].map(([name, characters]) => [characters.join(" "), name]);
}

/** The controls that an arrow does not explain. */
export function specialControls({ controls }: Manual): Manual["controls"] {
  const plain: readonly string[] = [...DIRECTIONS, GO.action];
  return controls.filter(({ action }) => !plain.includes(action));
}

/** `terse` lets an emoji stand for a gauge's name. */
export function statusLine(
  { level, score }: Progress,
  gauges: readonly Gauge[],
  terse: boolean,
): string {
  let line = `Level ${level} · Score ${score}`;
  for (const { name, emoji, value, spoken } of gauges) {
    line += terse
      ? ` · ${emoji ?? name} ${value}`
      : ` · ${name} ${spoken ?? value}`;
  }
  return line;
}

/** Follows a count of moves. */
export function againstPar(moves: number, par: number | null): string {
  if (par === null) return "";
  if (moves === par) return `, right on par (${par})`;
  return (
    `, ${Math.abs(moves - par)} ${moves > par ? "over" : "under"} par ` +
    `(${par})`
  );
}

import { count } from "../base/strings.js";
import type { Text } from "../base/text.js";
import { orThrow } from "../engine/refusal.js";
import { parseMaze } from "../games/maze/file.js";
import { mazeOf, startState } from "../games/maze/maze.js";
import { solve } from "../games/maze/solver.js";
import { english } from "../text/say.js";
import { print } from "./console.js";
import { readTextFile } from "./files.js";

export function warn(warnings: readonly Text[]): void {
  for (const warning of warnings) console.error(`Warning: ${english(warning)}`);
}

export async function checkMaze(path: string, json: boolean): Promise<void> {
  const file = orThrow(parseMaze(await readTextFile(path)));
  warn(file.warnings);
  const maze = mazeOf(file.rows);
  const { height: rows, width: cols } = maze;
  const robots = startState(maze).robots.length;
  const exits = maze.portals.length;
  const { winnable, solution, provenShortest } = solve(file.rows);
  if (json)
    return print(
      JSON.stringify({ rows, cols, robots, exits, winnable, solution }),
    );
  print(
    `${file.title ?? "Maze"}: ${rows} x ${cols}, ` +
      `${count(robots, "robot")}, ${count(exits, "gate")}.`,
  );
  if (solution) {
    const proof = provenShortest
      ? "the fewest possible"
      : "perhaps not the fewest";
    print(
      `Winnable in ${count(solution.length, "move")}, ${proof}: ${solution}`,
    );
  } else if (winnable === false) {
    print("Not winnable: every line of play was tried.");
  } else {
    print("The search gave up. The maze may or may not be winnable.");
  }
}

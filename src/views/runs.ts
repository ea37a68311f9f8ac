import { movesApart, type Point } from "../engine/grid.js";
import type { Sighting } from "./sightings.js";

/** Like things in a straight line, from its north or west end. */
export interface Run extends Sighting {
  readonly way: "e" | "s";
  readonly length: number;
}

/** Turns a wall of many cells into one thing to say. Nearest first. */
export function runsOf(
  cells: readonly Sighting[],
  rows: readonly string[],
  focus: Point,
): Run[] {
  const unsaid = rows.map((row) => [...row]);
  const runs: Run[] = [];
  for (const cell of cells.toSorted((a, b) => a.y - b.y || a.x - b.x)) {
    if (unsaid[cell.y]?.[cell.x] !== cell.character) continue;
    const east = longest(unsaid, cell, "e");
    const south = longest(unsaid, cell, "s");
    const run = south.length > east.length ? south : east;
    for (let step = 0; step < run.length; step++) {
      const { x, y } = along(run, step);
      unsaid[y]?.fill("", x, x + 1);
    }
    runs.push(run);
  }
  return runs.sort((a, b) => gap(a, focus) - gap(b, focus));
}

function longest(
  grid: readonly string[][],
  cell: Sighting,
  way: Run["way"],
): Run {
  const run = { ...cell, way, length: 1 };
  for (; ; run.length++) {
    const { x, y } = along(run, run.length);
    if (grid[y]?.[x] !== cell.character) return run;
  }
}

function along({ x, y, way }: Run, steps: number): Point {
  return way === "e" ? { x: x + steps, y } : { x, y: y + steps };
}

/** How many moves from a point to the nearest cell of a run. */
function gap(run: Run, from: Point): number {
  const level = run.way === "e" ? from.x - run.x : from.y - run.y;
  const steps = Math.min(Math.max(level, 0), run.length - 1);
  return movesApart(along(run, steps), from);
}

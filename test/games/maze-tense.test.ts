import { describe, expect, it } from "vitest";
import { DIFFICULTIES } from "../../src/engine/difficulty.js";
import { Random } from "../../src/engine/random.js";
import { parseMaze } from "../../src/games/maze/file.js";
import { generateMaze } from "../../src/games/maze/generator.js";
import { SERIES } from "../../src/games/maze/series/index.js";
import { TENSE } from "../../src/games/maze/series/tense.js";
import { solve } from "../../src/games/maze/solver.js";
import { tensionOf } from "../../src/games/maze/tension.js";

const FIRST_TWENTY = SERIES.slice(0, 20);

/** Checks what `robotext check` would print, and returns its solution. */
function expectTense(rows) {
  expect(parseMaze(rows.join("\n")).rows).toEqual(rows);
  expect(rows[0].length).toBeLessThanOrEqual(28);
  const { solution, provenShortest } = solve(rows);
  expect(provenShortest).toBe(true);
  expect(tensionOf(rows, solution)).toBeGreaterThanOrEqual(0.75);
  return solution;
}

describe("tension", () => {
  it.each([
    ["a robot that follows to the end", "R  H   O", "dddd", 1],
    ["a robot stuck by the first move", "R+ H   O", "dddd", 0.25],
    ["a maze without gates", "R + H", "ss", 1],
    ["keys that stop short", "R  H   O", "ddd", undefined],
    ["keys that lose", "R H O", "ss", undefined],
    ["a blocked key", "R+H O", "add", undefined],
    ["keys after the win", "R  HO ", "dd", undefined],
  ])("of %s", (_name, row, keys, tension) => {
    expect(tensionOf([row], keys)).toBe(tension);
  });

  it("finds 250 idle presses in the first twenty mazes", () => {
    const idle = FIRST_TWENTY.map(({ rows, solution }) =>
      Math.round(solution.length * (1 - tensionOf(rows, solution))),
    );
    expect(idle.reduce((sum, each) => sum + each)).toBe(250);
  });
});

describe("the tense mazes", () => {
  it.each(TENSE)("$title", ({ rows, solution }) => {
    expect(expectTense(rows)).toBe(solution);
  });

  it("rise from 8 moves to 30", () => {
    const pars = TENSE.map(({ solution }) => solution.length);
    expect([pars.length, pars[0], pars.at(-1)]).toEqual([20, 8, 30]);
    expect(pars).toEqual(pars.toSorted((first, second) => first - second));
  });

  it("have titles and walls of their own", () => {
    const all = [...FIRST_TWENTY, ...TENSE];
    const walls = all.map(({ rows }) => rows.join().replace(/[RH]/g, " "));
    expect(new Set(all.map(({ title }) => title)).size).toBe(40);
    expect(new Set(walls).size).toBe(40);
  });

  it("come with gates and without", () => {
    const gated = TENSE.filter(({ rows }) => rows.join().includes("O"));
    expect(gated).toHaveLength(15);
  });
});

describe("a tense random maze", () => {
  const generate = (difficulty, seed) =>
    generateMaze(difficulty, Random.fromSeed(seed));

  it.each(DIFFICULTIES)("is tense at %s, with a true par", (difficulty) => {
    for (const seed of ["a", "b", "c"]) {
      const { rows, par } = generate(difficulty, seed);
      expect(expectTense(rows)).toHaveLength(par);
    }
  });

  it("depends on its seed alone", () => {
    expect(generate("easy", "a")).toEqual(generate("easy", "a"));
    expect(generate("easy", "a")).not.toEqual(generate("easy", "b"));
  });

  it("has more robots at each difficulty", () => {
    const robots = ["easy", "medium", "hard", "nightmare"].map(
      (difficulty) => generate(difficulty, "a").rows.join().match(/R/g).length,
    );
    expect(robots).toEqual([3, 7, 11, 16]);
  });
});

import type { PuzzleGame } from "../../engine/game.js";
import type { Page, Scope } from "../../store/store.js";
import type { Storage } from "../../store/transaction.js";
import type { Day, Period } from "../calendar.js";
import {
  type Entry,
  leaderboardId,
  readTable,
  tableOf,
} from "../results/scores.js";
import type { PuzzleSummary } from "../shapes.js";

/** Which winners' tables to read. */
export interface Hall {
  readonly storage: Storage;
  readonly scope: Scope;
  readonly game: PuzzleGame;
  readonly period: Period;
  readonly day: Day;
}

export interface Winners extends Page<Entry> {
  readonly puzzle: PuzzleSummary;
}

export async function winnersOf(
  { storage, scope, game, period, day }: Hall,
  puzzle: PuzzleSummary,
  offset: number,
  limit: number,
  member?: string,
): Promise<Winners> {
  const table = tableOf(leaderboardId(game.id, puzzle.variant), period, day);
  return {
    puzzle,
    ...(await readTable(storage, scope, { table, offset, limit, member })),
  };
}

/** A stretch of the one long list that the puzzles' tables make in turn. */
export async function sliceWinners(
  hall: Hall,
  puzzles: readonly PuzzleSummary[],
  offset: number,
  limit: number,
): Promise<{ total: number; groups: Winners[] }> {
  const sizes = await Promise.all(
    puzzles.map((it) => winnersOf(hall, it, 0, 0)),
  );
  const groups: Promise<Winners>[] = [];
  let before = 0;
  for (const { puzzle, total } of sizes) {
    const from = Math.max(offset - before, 0);
    const to = Math.min(offset + limit - before, total);
    if (from < to) groups.push(winnersOf(hall, puzzle, from, to - from));
    before += total;
  }
  return { total: before, groups: await Promise.all(groups) };
}

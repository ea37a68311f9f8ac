import { Refused } from "../../base/errors.js";
import { text } from "../../base/text.js";
import type { Page, Scope, TableQuery } from "../../store/store.js";
import { readRecord, transact } from "../../store/transaction.js";
import type { Arcade } from "../arcade.js";
import { hostedModeOf, type Slot } from "../modes.js";
import { roundKey, roundListKey } from "../records.js";
import { dropLeaderboard, unrankGamesUnderWay } from "../results/resets.js";
import {
  leaderboardId,
  PODIUM_SIZE,
  readTable,
  type TableEntry,
} from "../results/tables.js";
import { readStandingsOfTwo, type Standings } from "../results/verdict.js";
import type { HostedRound } from "../shapes.js";
import { isOpen, readRound } from "./rounds.js";

export interface Podium {
  readonly round: HostedRound;
  readonly places: Page<TableEntry>;
}

/** A round between two has only one page. */
export async function readStandings(
  arcade: Arcade,
  scope: Scope,
  round: HostedRound,
  query: Omit<TableQuery, "table">,
): Promise<Standings> {
  if (round.entrants)
    return readStandingsOfTwo(arcade, scope, round, query.member);
  const { table } = round;
  return { places: await readTable(arcade, scope, { ...query, table }) };
}

/** Read from the table each time, so that a removed score leaves it too. */
export async function readPodium(
  arcade: Arcade,
  scope: Scope,
  round: HostedRound,
): Promise<Podium> {
  const query = { table: round.table, offset: 0, limit: PODIUM_SIZE };
  const page = await readTable(arcade, scope, query);
  const rows = page.rows.filter(({ failed }) => !failed);
  return { round, places: { ...page, rows } };
}

/** Some of a contest's rounds, newest first, and how many there are. */
export async function readPodiums(
  arcade: Arcade,
  scope: Scope,
  slot: Slot,
  { offset, limit }: { offset: number; limit: number },
): Promise<{ podiums: Podium[]; total: number }> {
  const ids = (await readRecord(arcade, scope, roundListKey(slot))) ?? [];
  const found = ids.slice(offset, offset + limit).map(async (id) => {
    const round = await readRound(arcade, scope, id);
    return round ? [await readPodium(arcade, scope, round)] : [];
  });
  return { podiums: (await Promise.all(found)).flat(), total: ids.length };
}

/** Empties one event's table, or the tables of all challenges. */
export function resetRounds(
  arcade: Arcade,
  scope: Scope,
  slot: Slot,
  id: string,
): Promise<void> {
  return transact(arcade, scope, async (transaction) => {
    const round = await transaction.read(roundKey(id));
    if (round?.slot !== slot) throw new Refused(text("round.gone"));
    const leaderboard = leaderboardId(slot, round.variant);
    transaction.change({ op: "drop", table: round.table });
    if (hostedModeOf(slot).keptFor)
      await dropLeaderboard(arcade, scope, leaderboard, transaction);
    else if (isOpen(round, arcade.now()))
      await unrankGamesUnderWay(leaderboard, transaction);
  });
}

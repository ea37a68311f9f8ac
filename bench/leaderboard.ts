import {
  leaderboardId,
  tableOf,
  tableRowWrite,
} from "../src/arcade/results/tables.js";
import { Random } from "../src/engine/random.js";
import { apply, type Change } from "../src/store/store.js";
import { SERVER } from "./contestant.js";
import { alternate, median, timed } from "./load.js";
import { Player, personNumbered } from "./player.js";
import { figure, ratio } from "./report.js";
import type { Subject } from "./subject.js";

/** Two tables of one server, so that they can be timed in turn. */
const SIZES = { easy: 10_000, hard: 100_000 } as const;
type Variant = keyof typeof SIZES;

const ASKERS = 1000;
const ROWS_AT_A_TIME = 1000;
const TOP_SCORE = 20_000;
const PAGE_ROWS = 10;

export const LEADERBOARD_ROWS: readonly string[] = [
  "/leaderboard, 10,000 members, ms",
  "100,000 members",
  "the store's share, 10,000 members, ms",
  "100,000 members",
];

export async function leaderboard(subject: Subject): Promise<string[]> {
  await fill(subject, "easy");
  await fill(subject, "hard");
  const whole = await compare((difficulty, index) =>
    new Player(subject.bot, index).perform({
      command: "leaderboard",
      options: { difficulty },
    }),
  );
  const share = await compare((variant, index) =>
    subject.store.page(SERVER, {
      table: tableOf(leaderboardId("robots", variant), "all", 0),
      offset: 0,
      limit: PAGE_ROWS,
      member: personNumbered(index).id,
    }),
  );
  return [...whole, ...share];
}

/** Scores are random, so the askers' ranks are spread over the table. */
async function compare(
  ask: (variant: Variant, index: number) => Promise<unknown>,
): Promise<string[]> {
  let asker = 0;
  const times = await alternate(ASKERS, [
    () => timed(() => ask("easy", asker++)),
    () => timed(() => ask("hard", asker++)),
  ]);
  const [small = 0, large = 0] = times.map(median);
  return [figure(small, 2), `${figure(large, 2)} (${ratio(large, small)})`];
}

async function fill({ store }: Subject, variant: Variant): Promise<void> {
  const random = Random.fromSeed(variant);
  for (let first = 0; first < SIZES[variant]; first += ROWS_AT_A_TIME) {
    const rows = Array.from({ length: ROWS_AT_A_TIME }, (_, offset) =>
      rowFor(variant, first + offset, 1 + random.below(TOP_SCORE)),
    );
    await apply(store, SERVER, rows);
  }
}

function rowFor(variant: Variant, index: number, amount: number): Change {
  const { id, name } = personNumbered(index);
  const value = { name, session: id, level: 1 };
  const leaderboard = leaderboardId("robots", variant);
  return tableRowWrite(
    { userId: id, value, amount },
    { leaderboard, period: "all", day: 0 },
    Date.now(),
  );
}

import { fileURLToPath } from "node:url";
import type { RedisServer } from "../rig/redis-server.js";
import type { Message } from "../src/preview/model.js";
import { Contestant } from "./contestant.js";
import { measureGamecord } from "./gamecord.js";
import { alternate, type Cost, Crowd, costOf, median } from "./load.js";
import { figure, ratio, type Table } from "./report.js";
import { redisFigure, startSubject } from "./subject.js";

const FLOOR: string = fileURLToPath(
  new URL("rivals/floor.js", import.meta.url),
);
const ROUNDS = 7;
const PRESSES_A_ROUND = 10_000;
const COUNTED_PRESSES = 2000;
/** redis-cli's own reads, as it asks for the count and hangs up. */
const READS_TO_ASK = 2;

export async function speed(): Promise<Table> {
  const onRedis = await startSubject("Redis");
  const embedded = await startSubject("embedded");
  const ours = await Crowd.gather(onRedis.bot);
  await ours.take(PRESSES_A_ROUND, (player) => player.playOn());
  const floor = await startFloor(ours);
  const rounds = await alternate(ROUNDS, [
    trial(floor, await Crowd.gather(floor)),
    trial(onRedis.bot, ours),
    trial(embedded.bot, await Crowd.gather(embedded.bot)),
  ]);
  const trips = onRedis.redis && (await roundTrips(onRedis.redis, ours));
  await Promise.all([onRedis.stop(), embedded.stop(), floor.stop()]);
  return tabulate([...rounds, [await measureGamecord()]], trips ?? Number.NaN);
}

/** Its one message is a live board of ours, of the median size. */
async function startFloor({ players }: Crowd): Promise<Contestant> {
  const messages = players
    .filter((player) => player.step())
    .map(({ board }) => serialise(board));
  const size = median(messages.map(({ length }) => length));
  const message = messages.find(({ length }) => length === size) ?? "";
  const floor = await Contestant.start(FLOOR, [message]);
  floor.discord.commands = [{ name: "robots", description: "The floor" }];
  return floor;
}

function serialise(board: Message | undefined): string {
  return JSON.stringify({
    content: board?.content,
    components: board?.components,
  });
}

function trial(bot: Contestant, crowd: Crowd): () => Promise<Cost> {
  return () =>
    costOf(bot, () => crowd.take(PRESSES_A_ROUND, (player) => player.playOn()));
}

/** With one press in flight, each of Redis's socket reads is a round trip. */
async function roundTrips(redis: RedisServer, crowd: Crowd): Promise<number> {
  const before = await redisFigure(redis, "total_reads_processed");
  for (let press = 0; press < COUNTED_PRESSES; press++) {
    await crowd.next((player) => player.playOn());
  }
  const after = await redisFigure(redis, "total_reads_processed");
  return (after - before - READS_TO_ASK) / COUNTED_PRESSES;
}

function tabulate(rounds: readonly Cost[][], trips: number): Table {
  const medians = (measure: keyof Cost): number[] =>
    rounds.map((costs) => median(costs.map((cost) => cost[measure])));
  const cpu = medians("cpu");
  const rates = medians("perSecond");
  return [
    ["", "Floor", "Redis", "Embedded", "Gamecord"],
    ["CPU a press, µs", ...cpu.map((each) => figure(each))],
    ["against the floor", ...cpu.map((each) => ratio(each, cpu[0] ?? 0))],
    ["Boards a second", ...rates.map((each) => figure(each))],
    ["against Gamecord", ...rates.map((it) => ratio(it, rates.at(-1) ?? 0))],
    ["Requests a press", ...medians("requests").map((it) => figure(it, 2))],
    ["Redis round trips a press", "", figure(trips, 2)],
  ];
}

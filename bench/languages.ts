import { alternate, type Cost, Crowd, costOf, median } from "./load.js";
import { figure, MEGABYTE, ratio, type Table } from "./report.js";
import { type Subject, startSubject } from "./subject.js";

const LOCALES: readonly string[] = ["en-US", "ru"];
const ROUNDS = 5;
const PRESSES_A_ROUND = 5000;

/** Two bots on Redis, whose members differ only in their client's language. */
export async function languages(): Promise<Table> {
  const subjects = await Promise.all(LOCALES.map(() => startSubject("Redis")));
  const idle = await Promise.all(
    subjects.map(({ bot }) => bot.usage("usage-after-gc")),
  );
  const trials = await Promise.all(
    subjects.map((subject, index) => trial(subject, LOCALES[index])),
  );
  const rounds = await alternate(ROUNDS, trials);
  await Promise.all(subjects.map(({ stop }) => stop()));
  const cpu = rounds.map((costs) => median(costs.map((cost) => cost.cpu)));
  return [
    ["", "English", "Russian"],
    ["CPU a press, µs", ...cpu.map((each) => figure(each))],
    ["against English", ...cpu.map((each) => ratio(each, cpu[0] ?? 0))],
    [
      "Resident memory at the start, MB",
      ...idle.map(({ rss }) => figure(rss / MEGABYTE)),
    ],
  ];
}

async function trial(
  { bot }: Subject,
  locale: string | undefined,
): Promise<() => Promise<Cost>> {
  const crowd = await Crowd.gather(bot, { locale });
  return () =>
    costOf(bot, () => crowd.take(PRESSES_A_ROUND, (player) => player.playOn()));
}

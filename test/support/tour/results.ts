import { dieWith } from "../world.js";
import { mazeWon } from "./games.js";

const WEEK_MS = 7 * 24 * 60 * 60 * 1000;
const SUBCOMMAND = 1;
const OVER_A_PAGE = 11;

export async function tables(guide) {
  const { world, member } = guide;
  for (let score = 1; score <= OVER_A_PAGE; score++)
    await dieWith(member(), score * 10);
  const player = member();
  await dieWith(player, 5);
  await dieWith(player, 5, "daily");
  await mazeWon(guide, player);
  await player.press(await player.run("leaderboard"), "▶️");
  await player.run("winners", { maze: "01" });
  await player.run("winners", { maze: "03" });
  await player.run("stats");
  world.time += WEEK_MS;
  await player.run("leaderboard", { period: "week" });
  await player.run("leaderboard", { game: "maze", maze: "01", period: "week" });
}

/** Each command that needs no option, bare and with each of its choices. */
export async function everyCommand({ world, member }) {
  for (const [command, options = []] of commandsOf(world)) {
    if (options.some(({ required }) => required)) continue;
    const player = member({ admin: true });
    await player.run(command);
    for (const { name, choices = [] } of options) {
      for (const { value } of choices)
        await player.run(command, { [name]: value });
    }
  }
}

export async function forgetting({ member }) {
  const player = member();
  await dieWith(player, 5, "daily");
  await player.press(await player.run("forget-me"), "❌");
  await player.confirm("forget-me");
  await player.run("daily");
}

function commandsOf({ discord }) {
  return discord.commands.flatMap(({ name, options = [] }) =>
    options[0]?.type === SUBCOMMAND
      ? options.map((it) => [`${name} ${it.name}`, it.options])
      : [[name, options]],
  );
}

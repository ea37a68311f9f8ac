import { parsePuzzleVariant } from "../src/arcade/puzzles/library.js";
import {
  type Career,
  DAILY,
  PRACTICE,
  type Slot,
} from "../src/arcade/records.js";
import { type Best, readStats } from "../src/arcade/results/history.js";
import { capitalise, count } from "../src/base/strings.js";
import {
  type CommandData,
  commandData,
  memberOption,
} from "../src/discord/command.js";
import { plain } from "../src/discord/markdown.js";
import type { Request } from "../src/discord/request.js";
import { lines, note, type Screen } from "../src/discord/screen.js";
import { streakLine } from "../src/discord/screens/daily.js";
import { DAILY_GAME, findGame } from "../src/games/index.js";

const BESTS_SHOWN: number = 6;
const VARIANT_LENGTH: number = 24;

export const data: CommandData = commandData(
  "stats",
  "Games, wins, bests and streaks in this server",
  [memberOption("Whose to show; yours if left out")],
);

export async function execute(request: Request): Promise<Screen> {
  const member = request.member("member") ?? request.visitor;
  const { careers, bests, streak, serverStreak } = await readStats(
    request.arcade,
    member,
  );
  const slots = new Set([...careers.keys(), ...bests.map(({ slot }) => slot)]);
  const longest = careers.get(DAILY)?.streak?.best ?? 0;
  return note(
    lines(
      `📊 **${plain(member.name)}**`,
      slots.size === 0 && "No finished games here yet.",
      ...[...slots].flatMap((slot) => [
        careerLine(slot, careers.get(slot)),
        bestsLine(
          slot,
          bests.filter((best) => best.slot === slot),
        ),
      ]),
      `${streakLine(streak, serverStreak)} · Longest: ${count(longest, "day")}`,
    ),
  );
}

function careerLine(slot: Slot, career: Career | undefined): string {
  const { games = 0, wins = 0, wrecked = 0 } = career ?? {};
  const { wrecks } = (findGame(slot) ?? DAILY_GAME.game).manual;
  const tally = slot === PRACTICE ? "" : ` · ${wrecked} ${wrecks}`;
  return (
    `**${capitalise(slot)}** · ${count(games, "game")} · ` +
    `${count(wins, "win")}${tally}`
  );
}

function bestsLine(slot: Slot, bests: readonly Best[]): string | undefined {
  if (bests.length === 0) return undefined;
  const timed = findGame(slot)?.puzzles !== undefined;
  const shown = bests.slice(0, BESTS_SHOWN).map(({ variant, entry }) => {
    const name = plain(shortName(variant, timed), VARIANT_LENGTH);
    const label = slot === DAILY ? "all days" : name;
    return `${label} **${entry.amount}${timed ? " s" : ""}** (#${entry.rank})`;
  });
  const more =
    bests.length > BESTS_SHOWN
      ? `, and ${bests.length - BESTS_SHOWN} more`
      : "";
  return `${slot === DAILY ? "Points" : "Best"}: ${shown.join(", ")}${more}`;
}

/** Drops an upload's hash, or a custom variant's figures. */
function shortName(variant: string, timed: boolean): string {
  if (timed) return parsePuzzleVariant(variant).name;
  return variant.split("-")[0] ?? variant;
}

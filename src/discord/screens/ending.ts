import {
  gameOf,
  type Snapshot,
  secondsTaken,
} from "../../arcade/play/session.js";
import { DAILY, type Ranking } from "../../arcade/records.js";
import { count } from "../../base/strings.js";
import type { Progress } from "../../engine/game.js";
import type { Puzzle } from "../../engine/puzzle.js";
import { againstPar } from "../../views/legend.js";
import { lines } from "../screen.js";
import { dailyFooter } from "./daily.js";

const WHY_UNRANKED: Readonly<Record<Ranking, string | undefined>> = {
  ranked: undefined,
  casual: "This game was unranked.",
  hinted: "You took a hint, so only what you banked before it counts.",
  wiped: "Its table was changed while you played, so this game is unranked.",
  closed: "Only what you had banked by then counts.",
};

export function endingText(snapshot: Snapshot, progress: Progress): string {
  const { session } = snapshot;
  const won = progress.status === "won";
  const cause =
    session.ranking === "closed"
      ? "The day closed at 01:00 UTC."
      : progress.ending;
  return lines(
    `${won ? "🏆 **You win!**" : "💥 **Game over.**"} ${cause}`,
    gameOf(session).puzzles
      ? won && timeResult(snapshot, progress)
      : scoreResult(snapshot, progress),
    WHY_UNRANKED[session.ranking],
    session.slot === DAILY && dailyFooter(snapshot),
  );
}

function rankText({ standing }: Snapshot): string {
  return `Rank #${standing?.own?.rank} of ${standing?.total}`;
}

function scoreResult(snapshot: Snapshot, { score }: Progress): string {
  const { session, standing } = snapshot;
  const own = standing?.own;
  const scored = `You scored **${score}**.`;
  if (!own) {
    const zero = score === 0 && session.ranking === "ranked";
    return zero ? `${scored} Any score above 0 gets a rank.` : scored;
  }
  if (session.slot === DAILY)
    return `${scored} ${rankText(snapshot)} for the day, with ${own.amount}.`;
  if (own.session !== session.id) {
    return `${scored} Your best is still ${own.amount}. ${rankText(snapshot)}.`;
  }
  const best = own.amount === score ? "" : `: ${own.amount}`;
  return `${scored} 🌟 A new personal best${best}! ${rankText(snapshot)}.`;
}

function timeResult(snapshot: Snapshot, { moves = 0 }: Progress): string {
  const { session, standing } = snapshot;
  const { par } = session.play.settings as Puzzle;
  const seconds = secondsTaken(session);
  const run =
    `**${count(moves, "move")}** in **${seconds} ` +
    `s**${againstPar(moves, par)}.`;
  const own = standing?.own;
  if (!own || session.ranking !== "ranked") return run;
  if (own.session === session.id)
    return `${run} 🌟 A new personal best! ${rankText(snapshot)}.`;
  const record =
    own.amount < seconds ? "You have a better time" : "That equals your best";
  return `${run} ${record}: ${own.amount} s. ${rankText(snapshot)}.`;
}

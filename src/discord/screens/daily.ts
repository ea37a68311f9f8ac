import type { Visitor } from "../../arcade/arcade.js";
import { dateOf, dayOf, startOf } from "../../arcade/calendar.js";
import { dayBegun, gameOf, type Snapshot } from "../../arcade/play/session.js";
import { lengthOn } from "../../arcade/results/streak.js";
import { count } from "../../base/strings.js";
import { progressOf } from "../../engine/play.js";
import { DAILY_GAME } from "../../games/index.js";
import { plain, timestamp } from "../markdown.js";
import { lines } from "../screen.js";

export function streakLine(own: number, server: number): string {
  return (
    `🔥 Streak: ${count(own, "day")} · Server streak: ` +
    `${count(server, "day")}`
  );
}

export function dailyFooter(snapshot: Snapshot): string {
  const next = startOf(dayBegun(snapshot.session) + 1);
  const when =
    next > snapshot.now ? timestamp(next) : `is open (${timestamp(next)})`;
  return lines(streaks(snapshot), `Next daily game ${when}.`);
}

/** A square for each level, and nothing about the boards. */
export function shareText(visitor: Visitor, snapshot: Snapshot): string {
  const { session } = snapshot;
  const { cleared } = progressOf(gameOf(session), session.play);
  const squares = Array.from({ length: DAILY_GAME.levels }, (_, level) => {
    if (level < cleared) return "🟩";
    return level === cleared ? "💥" : "⬛";
  });
  return lines(
    `🤖 **Daily ${dateOf(dayBegun(session))}** · ${plain(visitor.name)}`,
    `${squares.join("")} ${count(session.banked, "point")}`,
    streaks(snapshot),
    "-# Your turn: /daily",
  );
}

function streaks({ session, serverStreak, now }: Snapshot): string {
  const today = dayOf(now);
  return streakLine(
    lengthOn(session.career.streak, today),
    lengthOn(serverStreak, today),
  );
}

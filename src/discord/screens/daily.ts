import type { Visitor } from "../../arcade/arcade.js";
import { dateOf, dayOf, startOf } from "../../arcade/calendar.js";
import { dayBegun, gameOf, type Shown } from "../../arcade/session.js";
import { lengthOn } from "../../arcade/streak.js";
import { progressOf } from "../../engine/play.js";
import { count } from "../../engine/text.js";
import { DAILY_GAME } from "../../games/index.js";
import { plain, timestamp } from "../markdown.js";
import { lines } from "../screen.js";

export function streakLine(own: number, server: number): string {
  return (
    `🔥 Streak: ${count(own, "day")} · Server streak: ` +
    `${count(server, "day")}`
  );
}

export function dailyFooter(shown: Shown): string {
  const next = startOf(dayBegun(shown.session) + 1);
  const when =
    next > shown.now ? timestamp(next) : `is open (${timestamp(next)})`;
  return lines(streaks(shown), `Next daily game ${when}.`);
}

/** A square for each level, and nothing about the boards. */
export function shareText(visitor: Visitor, shown: Shown): string {
  const { session } = shown;
  const { cleared } = progressOf(gameOf(session), session.play);
  const squares = Array.from({ length: DAILY_GAME.levels }, (_, level) => {
    if (level < cleared) return "🟩";
    return level === cleared ? "💥" : "⬛";
  });
  return lines(
    `🤖 **Daily ${dateOf(dayBegun(session))}** · ${plain(visitor.name)}`,
    `${squares.join("")} ${count(session.banked, "point")}`,
    streaks(shown),
    "-# Your turn: /daily",
  );
}

function streaks({ session, serverStreak, now }: Shown): string {
  const today = dayOf(now);
  return streakLine(
    lengthOn(session.career.streak, today),
    lengthOn(serverStreak, today),
  );
}

import type { Caller } from "../../arcade/arcade.js";
import { dateOf, dayIn } from "../../arcade/calendar.js";
import { DAILY } from "../../arcade/modes.js";
import { streakLengthOn } from "../../arcade/results/streak.js";
import { dayBegun, dayEnd, gameOf } from "../../arcade/sessions/session.js";
import type { SessionSnapshot } from "../../arcade/sessions/snapshot.js";
import { lines, type Text, text } from "../../base/text.js";
import { progressOf } from "../../engine/play.js";
import { small, timestamp } from "../markdown.js";

export function streakLine(own: number, server: number): Text {
  return text("daily.streaks", { own, server });
}

export function dailyFooter(snapshot: SessionSnapshot): Text {
  const next = dayEnd(snapshot.session);
  const key = next > snapshot.now ? "daily.next" : "daily.next-open";
  return lines(streaks(snapshot), text(key, { when: timestamp(next) }));
}

/** A square for each level, and nothing about the boards. */
export function shareText({ name }: Caller, snapshot: SessionSnapshot): Text {
  const { session } = snapshot;
  const { cleared } = progressOf(gameOf(session), session.play);
  const length = DAILY.levels;
  const squares = Array.from({ length }, (_, level) => {
    if (level < cleared) return "🟩";
    return level === cleared ? "💥" : "⬛";
  }).join("");
  const date = dateOf(dayBegun(session));
  return lines(
    text("daily.share", { date, name, squares, points: session.banked }),
    streaks(snapshot),
    small(text("daily.your-turn")),
  );
}

function streaks({
  session,
  serverStreak,
  calendar,
  now,
}: SessionSnapshot): Text {
  const today = dayIn(calendar, now);
  return streakLine(
    streakLengthOn(session.career.streak, today, calendar),
    streakLengthOn(serverStreak, today, calendar),
  );
}

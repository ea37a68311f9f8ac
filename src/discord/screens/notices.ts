import { dailyPodium, serverStreak } from "../../arcade/announcements/days.js";
import type { Arcade } from "../../arcade/arcade.js";
import { dateOf, mondayOf } from "../../arcade/calendar.js";
import { EVENT_END, EVENT_START } from "../../arcade/contests/events.js";
import type { Entry } from "../../arcade/results/scores.js";
import { facts, lines, type Text, text } from "../../base/text.js";
import type { Page, Scope } from "../../store/store.js";
import { bold } from "../markdown.js";
import type { Button, Screen } from "../screen.js";
import { eventEndPost, eventStartPost } from "./event-posts.js";
import { rankedName } from "./paging.js";

export type Post = Pick<Screen, "text" | "buttons">;

/** With nothing to say, no post is made. */
type Writer = (
  arcade: Arcade,
  server: Scope,
  about: string,
) => Promise<Post | undefined>;

export const PLAY_DAILY = "daily";

export const PLAY_DAILY_BUTTON: Button = {
  id: PLAY_DAILY,
  emoji: "▶️",
  label: text("announce.play"),
  tone: "primary",
};

/** By a notice's kind. Kinds are stored: rename none. */
export const NOTICES: Readonly<Record<string, Writer>> = {
  day: dayPost,
  [EVENT_START]: eventStartPost,
  [EVENT_END]: eventEndPost,
};

export function podiumLines({ rows }: Page<Entry>): Text {
  return lines(...rows.map((it) => facts(rankedName(it), bold(it.amount))));
}

/** A week's winners share its last day's post. */
async function dayPost(
  arcade: Arcade,
  server: Scope,
  about: string,
): Promise<Post | undefined> {
  const day = Number(about);
  const endsWeek = mondayOf(day + 1) === day + 1;
  const [daily, weekly, days] = await Promise.all([
    dailyPodium(arcade, server, "today", day),
    endsWeek ? dailyPodium(arcade, server, "week", day) : undefined,
    serverStreak(arcade, server),
  ]);
  if (!daily.total && !weekly?.total) return undefined;
  const body = lines(
    section(daily, "announce.day", dateOf(day)),
    section(weekly, "announce.week", dateOf(mondayOf(day))),
    days > 0 && text("announce.streak", { days }),
  );
  return { text: body, buttons: [[PLAY_DAILY_BUTTON]] };
}

function section(
  podium: Page<Entry> | undefined,
  heading: "announce.day" | "announce.week",
  date: string,
): Text | false {
  if (!podium?.total) return false;
  const players = podium.total;
  return lines(text(heading, { date, players }), podiumLines(podium));
}

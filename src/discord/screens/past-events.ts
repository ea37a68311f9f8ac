import { runningEvent } from "../../arcade/contests/events.js";
import { isOpen } from "../../arcade/contests/rounds.js";
import { type Podium, readPodiums } from "../../arcade/contests/standings.js";
import { EVENT } from "../../arcade/modes.js";
import { lines, type Text, text } from "../../base/text.js";
import type { Request } from "../request.js";
import type { Screen } from "../screen.js";
import { pageButtons, pageNote } from "./paging.js";
import { placeLines, roundHeading } from "./standings.js";

export const PAST_EVENTS = "events";

/** So many fit in a message, whatever their names and their winners' are. */
const EVENTS_A_PAGE = 3;

export async function pastEventsScreen(
  { arcade, visitor }: Request,
  page: number,
): Promise<Omit<Screen, "delivery">> {
  const { scope, userId } = visitor;
  const now = arcade.now();
  const range = { offset: page * EVENTS_A_PAGE, limit: EVENTS_A_PAGE };
  const [{ podiums, total }, running] = await Promise.all([
    readPodiums(arcade, scope, EVENT.slot, range),
    runningEvent(arcade, scope),
  ]);
  return {
    text: lines(
      !running && text(total === 0 ? "event.none" : "event.between"),
      ...podiums.map((podium) => podiumText(podium, now)),
      pageNote(page, total, EVENTS_A_PAGE),
    ),
    buttons: pageButtons(PAST_EVENTS, userId, page, total, [], EVENTS_A_PAGE),
  };
}

export function podiumText({ round, places }: Podium, now: number): Text {
  return lines(
    roundHeading(round, now),
    placeLines(places, isOpen(round, now)),
  );
}

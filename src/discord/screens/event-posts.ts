import type { Arcade } from "../../arcade/arcade.js";
import { isOpen, readRound } from "../../arcade/contests/rounds.js";
import { readPodium } from "../../arcade/contests/standings.js";
import { lines, text } from "../../base/text.js";
import type { Scope } from "../../store/store.js";
import { small } from "../markdown.js";
import type { Screen } from "../screen.js";
import { podiumText } from "./past-events.js";
import { enterButton, roundHeading, roundRules } from "./standings.js";

type Post = Pick<Screen, "text" | "buttons">;

/** Nothing for one that has ended before it could be announced. */
export async function eventStartPost(
  arcade: Arcade,
  server: Scope,
  id: string,
): Promise<Post | undefined> {
  const event = await readRound(arcade, server, id);
  if (!event || !isOpen(event, arcade.now())) return undefined;
  return {
    text: lines(
      text("event.announce-start"),
      roundHeading(event, arcade.now()),
      roundRules(event),
      small(text("event.how")),
    ),
    buttons: [[enterButton(event)]],
  };
}

export async function eventEndPost(
  arcade: Arcade,
  server: Scope,
  id: string,
): Promise<Post | undefined> {
  const event = await readRound(arcade, server, id);
  if (!event) return undefined;
  const podium = await readPodium(arcade, server, event);
  return {
    text: lines(
      text("event.announce-end"),
      podiumText(podium, event.closesAt),
      podium.places.total > 0 && small(text("event.replays")),
    ),
  };
}

import type { Card } from "../../arcade/contests/challenges.js";
import { isOpen } from "../../arcade/contests/rounds.js";
import { lines, type Text, text } from "../../base/text.js";
import { LANGUAGES } from "../../text/catalogue.js";
import { makeButtonId } from "../button-id.js";
import { mention, small } from "../markdown.js";
import type { Screen } from "../screen.js";
import {
  enterButton,
  placeLines,
  roundHeading,
  roundRules,
} from "./standings.js";

export const CARD = "card";

/** Only the card's own button holds these, so that the store need not. */
export interface Rivals {
  readonly host: string;
  readonly guest: string | undefined;
}

export function cardScreen(
  { round, hostName, places }: Card,
  { host, guest }: Rivals,
  now: number,
): Omit<Screen, "delivery"> {
  const open = isOpen(round, now);
  const unseen = places.total - places.rows.length;
  const redraw = {
    id: makeButtonId(CARD, round.id, host, ...(guest ? [guest] : [])),
    emoji: "🔄",
    label: text("challenge.redraw"),
  };
  return {
    language: LANGUAGES.find((language) => language === round.language),
    text: lines(
      roundHeading(round, now),
      dare(hostName, guest),
      open && roundRules(round),
      placeLines(places, open),
      unseen > 0 && text("challenge.more", { count: unseen }),
      small(text(open ? "challenge.how" : "challenge.replays")),
    ),
    buttons: [[{ ...enterButton(round), disabled: !open }, redraw]],
  };
}

function dare(
  host: string | undefined,
  guest: string | undefined,
): Text | false {
  if (!guest) return host !== undefined && text("challenge.to-all", { host });
  return host === undefined
    ? text("challenge.for-one", { guest: mention(guest) })
    : text("challenge.to-one", { host, guest: mention(guest) });
}

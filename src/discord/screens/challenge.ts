import type { ChallengeCard } from "../../arcade/contests/cards.js";
import { isOpen } from "../../arcade/contests/rounds.js";
import { lines, type Text, text, type Value } from "../../base/text.js";
import { parseLanguage } from "../../text/catalogue.js";
import { makeButtonId } from "../button-id.js";
import { small } from "../markdown.js";
import type { Content } from "../screen.js";
import { enterButton } from "./enter-button.js";
import {
  placeLines,
  roundHeading,
  roundRules,
  verdictText,
} from "./standings.js";

export const CARD = "card";

export function cardScreen(
  card: ChallengeCard,
  now: number,
  guest: Value | undefined = card.guestName,
): Content {
  const { round, places, verdict } = card;
  const open = isOpen(round, now);
  const unseen = places.total - places.rows.length;
  const redraw = {
    id: makeButtonId(CARD, round.id),
    emoji: "🔄",
    label: text("challenge.redraw"),
  };
  return {
    language: parseLanguage(round.language),
    text: lines(
      roundHeading(round, now),
      challengeLine(card, guest),
      open && roundRules(round),
      placeLines(places, open),
      verdict && verdictText(verdict),
      unseen > 0 && text("challenge.more", { count: unseen }),
      small(text(open ? "challenge.how" : "challenge.replays")),
    ),
    buttons: [[{ ...enterButton(round), disabled: !open }, redraw]],
  };
}

function challengeLine(
  { round, hostName: host }: ChallengeCard,
  guest: Value | undefined,
): Text | false {
  if (!round.entrants) return !!host && text("challenge.to-all", { host });
  if (host && guest) return text("challenge.to-one", { host, guest });
  if (host) return text("challenge.to-unnamed", { host });
  return guest
    ? text("challenge.for-one", { guest })
    : text("challenge.between-two");
}

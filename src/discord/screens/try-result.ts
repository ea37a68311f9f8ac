// What a try at a hosted round adds to its last screen, and what it shares.

import type { Caller } from "../../arcade/caller.js";
import { isOpen } from "../../arcade/contests/rounds.js";
import { modeOf, SPRINT } from "../../arcade/modes.js";
import type { SessionSnapshot } from "../../arcade/sessions/snapshot.js";
import type { RoundTry } from "../../arcade/shapes.js";
import { facts, lines, spaced, text } from "../../base/text.js";
import { timestamp } from "../markdown.js";
import type { Content } from "../screen.js";
import { enterButton } from "./enter-button.js";
import { startButton } from "./menu.js";
import type { ScreenLine } from "./phone-budget.js";
import { ownPlace, resultText, roundName, verdictText } from "./standings.js";

export function tryFooter(
  { session, standing, verdict, now }: SessionSnapshot,
  round: RoundTry,
): ScreenLine[] {
  const place = lines(
    standing && ownPlace(standing),
    verdict && verdictText(verdict),
  );
  if (!isOpen(round, now)) return [{ text: place }];
  const { command = session.slot } = modeOf(session.slot);
  const left = round.tries - round.number;
  const when = timestamp(round.closesAt);
  return [
    { text: place },
    { text: left > 0 && text("round.tries-left", { left, command }), rank: 1 },
    { text: text("round.replays-open", { when }), rank: 2 },
  ];
}

/** The member's place, and nothing about the boards. */
export function tryShare(
  { name }: Caller,
  { session, standing, now }: SessionSnapshot,
  round: RoundTry,
): Content {
  const { own, total = 0 } = standing ?? {};
  return {
    text: lines(
      facts(spaced("🏁", roundName(session.slot, round)), name),
      own && !own.failed
        ? facts(resultText(own), text("result.rank", { rank: own.rank, total }))
        : text("round.no-result"),
    ),
    buttons: [
      [isOpen(round, now) ? enterButton(round) : startButton(SPRINT.slot)],
    ],
  };
}

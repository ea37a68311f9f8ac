import { isOpen } from "../../arcade/contests/rounds.js";
import { extraModesOf, modeOf, type Slot, SPRINT } from "../../arcade/modes.js";
import type { TableEntry } from "../../arcade/results/tables.js";
import type { Standings, Verdict } from "../../arcade/results/verdict.js";
import type { HostedRound, Round } from "../../arcade/shapes.js";
import { facts, lines, spaced, type Text, text } from "../../base/text.js";
import { titleOf } from "../../engine/game.js";
import { gameNamed } from "../../games/index.js";
import { LONG_SPRINT_VARIANT } from "../../games/robots/rules.js";
import type { Page } from "../../store/store.js";
import { bold, code, timestamp } from "../markdown.js";
import type { Content } from "../screen.js";
import { enterButton } from "./enter-button.js";
import { type Pager, pageNote, pagerButtons } from "./pager.js";
import { nameOn, rankedName } from "./ranks.js";

/** Its own name if it has one, or else its contest's. */
export function roundName(slot: Slot, { name }: Round): Text {
  return bold(name ?? modeOf(slot).name);
}

function gameName({ game, variant }: HostedRound): Text {
  const played = gameNamed(game);
  const side = extraModesOf(played).find((mode) => mode.variant === variant);
  if (variant === LONG_SPRINT_VARIANT) return SPRINT.name;
  return side?.name ?? titleOf(played);
}

export function roundHeading(round: HostedRound, now: number): Text {
  const when = timestamp(round.closesAt);
  return facts(
    spaced("🏁", roundName(round.slot, round)),
    gameName(round),
    text(isOpen(round, now) ? "round.closes" : "round.closed", { when }),
  );
}

export function roundRules({ game, tries }: HostedRound): Text {
  return spaced(
    text("round.tries", { tries }),
    text(`round.wins.${gameNamed(game).kind}`),
  );
}

export function resultText({ amount, run, failed }: TableEntry): Text {
  if (failed)
    return text(amount === 0 ? "round.failed.scored" : "round.failed.puzzle");
  if (!run) return text("round.points", { points: amount });
  const { overPar, seconds } = run;
  if (overPar === 0) return text("round.on-par", { seconds });
  const key = overPar > 0 ? "round.over-par" : "round.under-par";
  return text(key, { gap: Math.abs(overPar), seconds });
}

export function placeLines({ rows }: Page<TableEntry>, open: boolean): Text {
  if (rows.length === 0) return text(open ? "round.empty" : "round.nobody");
  return lines(...rows.map((it) => facts(placedName(it), resultText(it))));
}

function placedName(entry: TableEntry): Text {
  return entry.failed ? spaced(code("–"), nameOn(entry)) : rankedName(entry);
}

export function ownPlace({ own, total }: Page<TableEntry>): Text | undefined {
  if (!own) return undefined;
  const result = resultText(own);
  return own.failed
    ? text("round.own-failed", { result })
    : text("round.own", { rank: own.rank, total, result });
}

export function verdictText(verdict: Verdict): Text {
  const key = `challenge.verdict.${verdict.kind}` as const;
  return "winner" in verdict
    ? text(key, { name: nameOn(verdict.winner) })
    : text(key);
}

export function standingsScreen(
  round: HostedRound,
  { places, verdict }: Standings,
  pager: Pager,
  now: number,
  canEnter: boolean,
): Content {
  const open = isOpen(round, now);
  return {
    text: lines(
      roundHeading(round, now),
      placeLines(places, open),
      verdict && verdictText(verdict),
      ownPlace(places),
      pageNote(pager),
    ),
    buttons: [
      pagerButtons(pager),
      open && canEnter && !verdict ? [enterButton(round)] : [],
    ],
  };
}

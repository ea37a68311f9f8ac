import { findLatestRound, isOpen } from "../../arcade/contests/rounds.js";
import { readStandings } from "../../arcade/contests/standings.js";
import { modeOf, type Slot, sideModesOf } from "../../arcade/modes.js";
import type { Entry } from "../../arcade/results/scores.js";
import type { Verdict } from "../../arcade/results/verdict.js";
import type { HostedRound, Round } from "../../arcade/shapes.js";
import { facts, lines, spaced, type Text, text } from "../../base/text.js";
import { titleOf } from "../../engine/game.js";
import { gameNamed } from "../../games/index.js";
import type { Page } from "../../store/store.js";
import { makeButtonId } from "../button-id.js";
import { bold, code, timestamp } from "../markdown.js";
import type { Request } from "../request.js";
import type { Button, Screen } from "../screen.js";
import {
  lastPage,
  nameOn,
  PAGE_SIZE,
  pageButtons,
  pageNote,
  rankedName,
} from "./paging.js";

export const ENTER = "enter";
export const STANDINGS = "standings";

export function enterButton({ id }: Round): Button {
  return {
    id: makeButtonId(ENTER, id),
    emoji: "🎯",
    label: text("round.enter"),
    tone: "primary",
  };
}

/** Its own name if it has one, or else its contest's. */
export function roundName(slot: Slot, { name }: Round): Text {
  return bold(name ?? modeOf(slot).name);
}

export function gameName({ game, variant }: HostedRound): Text {
  const played = gameNamed(game);
  const side = sideModesOf(played).find((mode) => mode.variant === variant);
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

export function resultText({ amount, run, failed }: Entry): Text {
  if (failed)
    return text(amount === 0 ? "round.failed.scored" : "round.failed.puzzle");
  if (!run) return text("round.points", { points: amount });
  const { overPar, seconds } = run;
  if (overPar === 0) return text("round.on-par", { seconds });
  const key = overPar > 0 ? "round.over-par" : "round.under-par";
  return text(key, { gap: Math.abs(overPar), seconds });
}

export function placeLines({ rows }: Page<Entry>, open: boolean): Text {
  if (rows.length === 0) return text(open ? "round.empty" : "round.nobody");
  return lines(...rows.map((it) => facts(placedName(it), resultText(it))));
}

function placedName(entry: Entry): Text {
  return entry.failed ? spaced(code("–"), nameOn(entry)) : rankedName(entry);
}

export function ownPlace({ own, total }: Page<Entry>): Text | undefined {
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

export async function standingsScreen(
  request: Request,
  round: HostedRound,
  page: number,
  inviting = true,
): Promise<Omit<Screen, "delivery">> {
  const { arcade, visitor } = request;
  const { scope, userId } = visitor;
  const { places, verdict } = await readStandings(arcade, scope, round, {
    offset: page * PAGE_SIZE,
    limit: PAGE_SIZE,
    member: userId,
  });
  const last = lastPage(places.total);
  if (page > last) return standingsScreen(request, round, last);
  const open = isOpen(round, arcade.now());
  return {
    text: lines(
      roundHeading(round, arcade.now()),
      placeLines(places, open),
      verdict && verdictText(verdict),
      ownPlace(places),
      pageNote(page, places.total),
    ),
    buttons: [
      ...pageButtons(STANDINGS, userId, page, places.total, [round.id]),
      ...(open && inviting && !verdict ? [[enterButton(round)]] : []),
    ],
  };
}

export async function latestStandings(
  request: Request,
  slot: Slot,
): Promise<Omit<Screen, "delivery">> {
  const { arcade, visitor } = request;
  const round = await findLatestRound(arcade, visitor.scope, slot);
  return standingsScreen(request, round, 0);
}

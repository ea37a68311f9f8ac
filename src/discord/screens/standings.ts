import { findLatestRound, isOpen } from "../../arcade/contests/rounds.js";
import { modeOf, type Slot, sideModesOf } from "../../arcade/modes.js";
import { type Entry, readTable } from "../../arcade/results/scores.js";
import type { HostedRound, Round } from "../../arcade/shapes.js";
import { facts, lines, spaced, type Text, text } from "../../base/text.js";
import { titleOf } from "../../engine/game.js";
import { gameNamed } from "../../games/index.js";
import type { Page } from "../../store/store.js";
import { makeButtonId } from "../button-id.js";
import { bold, timestamp } from "../markdown.js";
import type { Request } from "../request.js";
import type { Button, Screen } from "../screen.js";
import {
  lastPage,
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

export function resultText({ amount, run }: Entry): Text {
  if (!run) return text("round.points", { points: amount });
  const { overPar, seconds } = run;
  if (overPar === 0) return text("round.on-par", { seconds });
  const key = overPar > 0 ? "round.over-par" : "round.under-par";
  return text(key, { gap: Math.abs(overPar), seconds });
}

export function placeLines({ rows }: Page<Entry>, open: boolean): Text {
  if (rows.length === 0) return text(open ? "round.empty" : "round.nobody");
  return lines(...rows.map((it) => facts(rankedName(it), resultText(it))));
}

export function ownPlace({ own, total }: Page<Entry>): Text | undefined {
  return (
    own && text("round.own", { rank: own.rank, total, result: resultText(own) })
  );
}

export async function standingsScreen(
  request: Request,
  round: HostedRound,
  page: number,
  inviting = true,
): Promise<Omit<Screen, "delivery">> {
  const { arcade, visitor } = request;
  const { scope, userId } = visitor;
  const table = await readTable(arcade, scope, {
    table: round.table,
    offset: page * PAGE_SIZE,
    limit: PAGE_SIZE,
    member: userId,
  });
  const last = lastPage(table.total);
  if (page > last) return standingsScreen(request, round, last);
  const open = isOpen(round, arcade.now());
  return {
    text: lines(
      roundHeading(round, arcade.now()),
      placeLines(table, open),
      ownPlace(table),
      pageNote(page, table.total),
    ),
    buttons: [
      ...pageButtons(STANDINGS, userId, page, table.total, [round.id]),
      ...(open && inviting ? [[enterButton(round)]] : []),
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

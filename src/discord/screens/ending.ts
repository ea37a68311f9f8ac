import { isContest, modeOf } from "../../arcade/modes.js";
import { gameOf, isWin, secondsTaken } from "../../arcade/sessions/session.js";
import type { SessionSnapshot } from "../../arcade/sessions/snapshot.js";
import type { Session } from "../../arcade/shapes.js";
import { lines, spaced, type Text, text } from "../../base/text.js";
import type { Progress } from "../../engine/game.js";
import { type Puzzle, starRow, starsFor } from "../../engine/puzzle.js";
import { runSummary } from "../../views/legend.js";
import { bold } from "../markdown.js";
import { badgeNews } from "./badges.js";
import { dailyFooter } from "./daily.js";
import { tryFooter } from "./try-result.js";

export function endingText(
  snapshot: SessionSnapshot,
  progress: Progress,
): Text {
  const { session } = snapshot;
  const { ranking, target, round } = session;
  const mode = modeOf(session.slot);
  // A hosted round tells the member their place in words of its own.
  const result = round ? { ...snapshot, standing: undefined } : snapshot;
  const won = progress.status === "won";
  return lines(
    spaced(
      headline(session, progress),
      isContest(mode) && ranking === "closed"
        ? text(`${mode.keyPrefix}.closed`)
        : progress.ending,
    ),
    gameOf(session).kind === "puzzle"
      ? won && timeResult(result, progress)
      : scoreResult(result, progress),
    target !== undefined &&
      text(progress.score > target ? "result.beaten" : "result.unbeaten", {
        target,
      }),
    whyUnranked(session),
    badgeNews(session.earned),
    mode.kind === "calendar" && dailyFooter(snapshot),
    round && tryFooter(snapshot, round),
  );
}

function headline(session: Session, progress: Progress): Text {
  if (isWin(session, progress)) return text("result.won");
  return text(progress.status === "won" ? "round.finished" : "result.lost");
}

function whyUnranked({ ranking, banned, banLifted }: Session): Text | false {
  if (banned) return text(banLifted ? "ban.result-lifted" : "ban.result");
  return ranking !== "ranked" && text(`result.unranked.${ranking}`);
}

function scoreResult(
  { session, standing }: SessionSnapshot,
  { score }: Progress,
): Text {
  const scored = text("result.scored", { score });
  if (!standing?.own) {
    const zero = score === 0 && session.ranking === "ranked";
    return spaced(scored, zero && text("result.zero"));
  }
  const { own, total } = standing;
  const place = { rank: own.rank, total, best: own.amount };
  if (modeOf(session.slot).tables?.usual === "today")
    return spaced(scored, text("result.rank-today", place));
  const record = own.amount === score ? "result.best" : "result.best-banked";
  const verdict = own.session === session.id ? record : "result.best-stands";
  return spaced(scored, text(verdict, place), text("result.rank", place));
}

function timeResult(
  { session, standing }: SessionSnapshot,
  { moves = 0 }: Progress,
): Text {
  const { par } = session.play.settings as Puzzle;
  const seconds = secondsTaken(session);
  const run = spaced(
    starRow(starsFor(moves, par)),
    runSummary(moves, seconds, par, bold),
  );
  if (!standing?.own || session.ranking !== "ranked") return run;
  const { own, total } = standing;
  const place = { rank: own.rank, total, best: own.amount };
  const kept =
    own.amount < seconds ? "result.time-stands" : "result.time-equal";
  const verdict = own.session === session.id ? "result.best" : kept;
  return spaced(run, text(verdict, place), text("result.rank", place));
}

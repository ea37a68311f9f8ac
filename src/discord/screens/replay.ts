import type { Visitor } from "../../arcade/arcade.js";
import { modeOf } from "../../arcade/modes.js";
import { variantTitle } from "../../arcade/play/setup.js";
import { gridHash } from "../../arcade/puzzles/library.js";
import { opensAt } from "../../arcade/results/replays.js";
import { allowsChannel, readSettings } from "../../arcade/servers/settings.js";
import type { SavedReplay } from "../../arcade/shapes.js";
import { facts, lines, spaced, type Text, text } from "../../base/text.js";
import { titleOf } from "../../engine/game.js";
import type { Puzzle } from "../../engine/puzzle.js";
import { canRerun, type Replay } from "../../engine/replay.js";
import type { SharedGame, SharedSettings } from "../../engine/shared-game.js";
import { findGame, gameNamed } from "../../games/index.js";
import { legendFor } from "../../views/shared.js";
import type { Workers } from "../../work/workers.js";
import { makeButtonId } from "../button-id.js";
import { bold, small, timestamp } from "../markdown.js";
import type { Request } from "../request.js";
import { note, type Reply, type Screen, type Upload } from "../screen.js";
import { altText } from "./board.js";
import { pictureLegend } from "./legend.js";

export const TRY = "try";

export async function replayReply(
  request: Request,
  saved: SavedReplay,
): Promise<Reply> {
  const { arcade, visitor } = request;
  const { contest } = modeOf(saved.slot);
  if (contest && arcade.now() < opensAt(saved)) {
    const when = timestamp(opensAt(saved));
    return note(text(`${contest.words}.replay-closed`, { when }));
  }
  const settings = await readSettings(arcade, visitor.scope);
  const { game, result } = saved.replay;
  const isSolution =
    findGame(game)?.kind === "puzzle" && result.status === "won";
  const hidden =
    isSolution || settings.privateBoards || !allowsChannel(settings, visitor);
  const delivery = hidden ? "private" : "public";
  return { delivery, later: () => replayScreen(request, saved, visitor) };
}

export async function replayScreen(
  { workers }: Request,
  { slot, day, replay, variant, round }: SavedReplay,
  player: Visitor,
): Promise<Omit<Screen, "delivery">> {
  const { shared } = modeOf(slot);
  if (shared) return sharedScreen(workers, shared, replay);
  const game = gameNamed(replay.game);
  const { level, score, status } = replay.result;
  const setup = { game, variant, settings: replay.settings, round };
  const board = altText(game, replay.lastBoard);
  const alt = text("replay.alt", { level, board });
  const label =
    game.kind === "scored"
      ? text("replay.beat", { score })
      : text("replay.try");
  const detail =
    game.kind === "scored" ? score : gridHash((replay.settings as Puzzle).rows);
  const id = makeButtonId(TRY, game.id, variant, replay.seed, detail);
  return {
    text: lines(
      facts(
        spaced("🎞️", bold(titleOf(game))),
        player.name,
        variantTitle(modeOf(slot), day, setup),
      ),
      facts(
        text("view.status", { level, score }),
        round && status === "won"
          ? text("round.replay-finished")
          : text(`replay.status.${status}`),
      ),
      small(text(canRerun(game, replay) ? "replay.tip" : "replay.still")),
    ),
    files: await replayFiles(workers, replay, alt),
    buttons: [[{ id, emoji: "🎯", label, tone: "primary" }]],
  };
}

/** It names no player, so that erasing one leaves nothing to take out. */
async function sharedScreen(
  workers: Workers,
  game: SharedGame,
  replay: Replay,
): Promise<Omit<Screen, "delivery">> {
  const settings = replay.settings as SharedSettings;
  return {
    text: lines(
      facts(
        spaced("🎞️", bold(text(`${game.id}.title`))),
        text("shared.players", { seats: settings.seats }),
        text("shared.wave", { wave: replay.result.level }),
      ),
      pictureLegend({ legend: legendFor(game, settings) }),
      small(text(canRerun(game, replay) ? "replay.tip" : "replay.still")),
    ),
    files: await replayFiles(workers, replay, text("shared.replay.alt")),
  };
}

async function replayFiles(
  workers: Workers,
  replay: Replay,
  altText: Text,
): Promise<Upload[]> {
  return [
    { name: "replay.gif", data: await workers.renderGif(replay), altText },
    { name: `${replay.game}-replay.json`, data: JSON.stringify(replay) },
  ];
}

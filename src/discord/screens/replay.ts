import { modeOf } from "../../arcade/modes.js";
import { gridHash } from "../../arcade/puzzles/library.js";
import { variantTitle } from "../../arcade/sessions/setup.js";
import type { SavedReplay } from "../../arcade/shapes.js";
import { facts, lines, spaced, type Text, text } from "../../base/text.js";
import { titleOf } from "../../engine/game.js";
import type { Puzzle } from "../../engine/puzzle.js";
import { canRerun, type Replay } from "../../engine/replay.js";
import type { SharedGame, SharedSettings } from "../../engine/shared-game.js";
import { gameNamed } from "../../games/index.js";
import { legendFor } from "../../views/shared.js";
import { makeButtonId } from "../button-id.js";
import { bold, small } from "../markdown.js";
import type { Attachment, Content } from "../screen.js";
import { altText } from "./board.js";
import { pictureLegend } from "./legend.js";

export const PRACTISE = "try";

export function replayScreen(
  { slot, day, replay, variant, round }: SavedReplay,
  name: string,
  gif: Uint8Array,
): Content {
  const mode = modeOf(slot);
  if (mode.kind === "room") return sharedScreen(gif, mode.game, replay);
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
  const id = makeButtonId(PRACTISE, game.id, variant, replay.seed, detail);
  return {
    text: lines(
      facts(
        spaced("🎞️", bold(titleOf(game))),
        name,
        variantTitle(mode, day, setup),
      ),
      facts(
        text("view.status", { level, score }),
        round && status === "won"
          ? text("round.replay-finished")
          : text(`replay.status.${status}`),
      ),
      small(text(canRerun(game, replay) ? "replay.tip" : "replay.still")),
    ),
    files: replayFiles(gif, replay, alt),
    buttons: [[{ id, emoji: "🎯", label, tone: "primary" }]],
  };
}

/** It names no player, so that erasing one leaves nothing to take out. */
function sharedScreen(
  gif: Uint8Array,
  game: SharedGame,
  replay: Replay,
): Content {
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
    files: replayFiles(gif, replay, text("shared.replay.alt")),
  };
}

function replayFiles(
  gif: Uint8Array,
  replay: Replay,
  altText: Text,
): Attachment[] {
  return [
    { name: "replay.gif", data: gif, altText },
    { name: `${replay.game}-replay.json`, data: JSON.stringify(replay) },
  ];
}

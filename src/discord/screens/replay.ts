import type { Visitor } from "../../arcade/arcade.js";
import { modeOf } from "../../arcade/modes.js";
import { variantTitle } from "../../arcade/play/setup.js";
import { opensAt } from "../../arcade/results/replays.js";
import { allowsChannel, readSettings } from "../../arcade/servers/settings.js";
import type { SavedReplay } from "../../arcade/shapes.js";
import { facts, lines, spaced, text } from "../../base/text.js";
import { titleOf } from "../../engine/game.js";
import { canRerun } from "../../engine/replay.js";
import { gameNamed } from "../../games/index.js";
import { makeButtonId } from "../button-id.js";
import { bold, small, timestamp } from "../markdown.js";
import type { Request } from "../request.js";
import { note, type Reply, type Screen } from "../screen.js";
import { altText } from "./board.js";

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
    gameNamed(game).kind === "puzzle" && result.status === "won";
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
  const game = gameNamed(replay.game);
  const { level, score, status } = replay.result;
  const setup = { game, variant, settings: replay.settings, round };
  const gif = await workers.film(replay);
  const target = game.kind === "scored" ? [score] : [];
  const id = makeButtonId(TRY, game.id, variant, replay.seed, ...target);
  return {
    text: lines(
      facts(
        spaced("🎞️", bold(titleOf(game))),
        player.name,
        variantTitle(modeOf(slot), day, setup),
      ),
      facts(
        text("view.status", { level, score }),
        text(`replay.status.${status}`),
      ),
      small(text(canRerun(game, replay) ? "replay.tip" : "replay.still")),
    ),
    files: [
      {
        name: "replay.gif",
        data: gif,
        altText: text("replay.alt", {
          level,
          board: altText(game, replay.lastBoard),
        }),
      },
      { name: `${game.id}-replay.json`, data: JSON.stringify(replay) },
    ],
    buttons: [
      [
        {
          id,
          emoji: "🎯",
          label:
            game.kind === "scored"
              ? text("replay.beat", { score })
              : text("replay.try"),
          tone: "primary",
        },
      ],
    ],
  };
}

import type { SavedReplay, Slot } from "../../arcade/records.js";
import { latestReplay, opensAt } from "../../arcade/results/history.js";
import { UserError } from "../../base/errors.js";
import { canRerun } from "../../engine/replay.js";
import { gameNamed } from "../../games/index.js";
import { makeButtonId } from "../button-id.js";
import { deliveryHere } from "../delivery.js";
import { plain, timestamp } from "../markdown.js";
import type { Request } from "../request.js";
import { lines, note, type Reply, type Screen } from "../screen.js";
import { altText } from "./board.js";
import { TITLE_LENGTH } from "./game.js";

export const TRY: string = "try";

export async function replayReply(
  request: Request,
  slot: Slot | undefined,
): Promise<Reply> {
  const { arcade, visitor } = request;
  const [saved, delivery] = await Promise.all([
    latestReplay(arcade, visitor, slot),
    deliveryHere(request),
  ]);
  if (!saved) {
    throw new UserError(
      "You have no finished game to replay here. Finish one first.",
    );
  }
  if (arcade.now() < opensAt(saved)) {
    return note(
      `Daily replays open when the day closes, ${timestamp(opensAt(saved))}. ` +
        "Until then, `/replay game:` shows your other games.",
    );
  }
  return { delivery, later: () => replayScreen(request, saved) };
}

async function replayScreen(
  { workers, visitor }: Request,
  { replay, variant, title }: SavedReplay,
): Promise<Omit<Screen, "delivery">> {
  const game = gameNamed(replay.game);
  const { level, score, status } = replay.result;
  const lead = `Level ${level}, move by move. At the end: `;
  const gif = await workers.film(replay);
  const id = makeButtonId(TRY, game.id, variant, replay.seed);
  return {
    text: lines(
      `🎞️ **${game.manual.title}** · ${plain(visitor.name)} · ` +
        `${plain(title, TITLE_LENGTH)}`,
      `Level ${level} · Score ${score} · ${status}`,
      canRerun(game, replay)
        ? "-# `robotext replay FILE` plays the whole game in a terminal."
        : "-# This game can't be played back, so here is its last board.",
    ),
    files: [
      {
        name: "replay.gif",
        data: gif,
        altText: altText(game, replay.lastBoard, lead),
      },
      { name: `${game.id}-replay.json`, data: JSON.stringify(replay) },
    ],
    buttons: [[{ id, emoji: "🎯", label: "Try this game", tone: "primary" }]],
  };
}

import { look } from "../../arcade/play/pressing.js";
import { type BoardRef, gameOf } from "../../arcade/play/session.js";
import { lines, text } from "../../base/text.js";
import type { Play } from "../../engine/play.js";
import { hasSound } from "../../sound/soundtrack.js";
import { garbled } from "../button-id.js";
import { small } from "../markdown.js";
import type { Request } from "../request.js";
import type { Reply, Screen } from "../screen.js";

/** It changes nothing, so an older board's button plays the game as it is. */
export async function soundReply(
  request: Request,
  ref: BoardRef,
): Promise<Reply> {
  const { session } = await look(request.arcade, request.visitor, ref);
  if (!hasSound(gameOf(session))) throw garbled();
  return {
    delivery: "private",
    later: () => soundScreen(request, session.play),
  };
}

async function soundScreen(
  { workers }: Request,
  play: Play,
): Promise<Omit<Screen, "delivery">> {
  const { level, tune, presses, mp3 } = await workers.renderMp3(play);
  const title = text(`roundup.tune.${tune}`);
  const heading = text("sound.heading", { level, tune, title });
  const contents = presses
    ? text("sound.presses", { presses: presses.length })
    : text("sound.unrecorded");
  return {
    text: lines(heading, small(contents)),
    withoutFiles: () => heading,
    files: [{ name: `${play.game}-level-${level}.mp3`, data: mp3 }],
  };
}

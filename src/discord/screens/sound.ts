import { lines, text } from "../../base/text.js";
import type { Play } from "../../engine/play.js";
import type { JobOutput } from "../../work/thread.js";
import { small } from "../markdown.js";
import type { Content } from "../screen.js";

export function soundScreen(
  play: Play,
  { level, tune, presses, mp3 }: JobOutput<"renderMp3">,
): Content {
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

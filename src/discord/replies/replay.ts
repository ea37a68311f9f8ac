import type { Caller } from "../../arcade/arcade.js";
import { isContest, modeOf } from "../../arcade/modes.js";
import { allowsChannel, readSettings } from "../../arcade/servers/settings.js";
import { opensAt } from "../../arcade/sessions/replays.js";
import type { SavedReplay } from "../../arcade/shapes.js";
import { text } from "../../base/text.js";
import { findGame } from "../../games/index.js";
import { timestamp } from "../markdown.js";
import type { Request } from "../request.js";
import { type Content, privateNote, type Reply } from "../screen.js";
import { replayScreen } from "../screens/replay.js";

export async function replayReply(
  request: Request,
  saved: SavedReplay,
): Promise<Reply> {
  const { arcade, caller } = request;
  const mode = modeOf(saved.slot);
  if (isContest(mode) && arcade.now() < opensAt(saved)) {
    const when = timestamp(opensAt(saved));
    return privateNote(text(`${mode.keyPrefix}.replay-closed`, { when }));
  }
  const settings = await readSettings(arcade, caller.scope);
  const { game, result } = saved.replay;
  const isSolution =
    findGame(game)?.kind === "puzzle" && result.status === "won";
  const hidden =
    isSolution || settings.privateBoards || !allowsChannel(settings, caller);
  const delivery = hidden ? "private" : "public";
  return { delivery, run: () => renderReplay(request, saved, caller) };
}

export async function renderReplay(
  { workers }: Request,
  saved: SavedReplay,
  player: Caller,
): Promise<Content> {
  return replayScreen(
    saved,
    player.name,
    await workers.renderGif(saved.replay),
  );
}

import {
  type EntryStatus,
  preparePuzzle,
  readEntryStatus,
  roundStart,
} from "../../arcade/contests/entries.js";
import { findRound } from "../../arcade/contests/rounds.js";
import { checkChannel, readSettings } from "../../arcade/servers/settings.js";
import type { HostedRound } from "../../arcade/shapes.js";
import { gameNamed } from "../../games/index.js";
import { parseCount } from "../button-id.js";
import type { ButtonHandlers } from "../command.js";
import type { Request } from "../request.js";
import type { Reply, Screen } from "../screen.js";
import { ENTER } from "../screens/enter-button.js";
import { pageDelivery } from "./paging.js";
import { STANDINGS, standingsPage } from "./standings.js";
import { postGame } from "./starting.js";

/** The buttons that any hosted round may have, wherever they are posted. */
export const ROUND_BUTTONS: ButtonHandlers = {
  async [ENTER](request, [id = ""]) {
    const { arcade, caller } = request;
    const round = await findRound(arcade, caller.scope, id);
    return enter(request, round, await readEntryStatus(arcade, caller, round));
  },
  async [STANDINGS](request, [asker, page, id = ""]) {
    const round = await findRound(request.arcade, request.caller.scope, id);
    const screen = await standingsPage(request, round, parseCount(page));
    return { ...screen, delivery: pageDelivery(request, asker) };
  },
};

export async function enter(
  request: Request,
  round: HostedRound,
  { playing, next }: EntryStatus,
): Promise<Reply> {
  const { id, arcade, caller } = request;
  const play = (): Promise<Screen> => postGame(request, roundStart(id, round));
  if (playing || !next || gameNamed(round.game).kind !== "puzzle")
    return play();
  checkChannel(await readSettings(arcade, caller.scope), caller);
  return {
    delivery: "private",
    run: () => preparePuzzle(arcade, caller, round, next).then(play),
  };
}

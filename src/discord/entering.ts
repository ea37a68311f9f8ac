import {
  type Prospect,
  preparePuzzle,
  prospectIn,
  tryStart,
} from "../arcade/contests/entries.js";
import { findRound } from "../arcade/contests/rounds.js";
import { checkChannel, readSettings } from "../arcade/servers/settings.js";
import type { HostedRound } from "../arcade/shapes.js";
import { gameNamed } from "../games/index.js";
import { parseCount } from "./button-id.js";
import type { ButtonHandlers } from "./command.js";
import type { Request } from "./request.js";
import type { Reply, Screen } from "./screen.js";
import { pageDelivery } from "./screens/paging.js";
import { ENTER, STANDINGS, standingsScreen } from "./screens/standings.js";
import { postGame } from "./starting.js";

/** The buttons that any hosted round may have, wherever they are posted. */
export const ROUND_BUTTONS: ButtonHandlers = {
  async [ENTER](request, [id = ""]) {
    const { arcade, visitor } = request;
    const round = await findRound(arcade, visitor.scope, id);
    return enter(request, round, await prospectIn(arcade, visitor, round));
  },
  async [STANDINGS](request, [asker, page, id = ""]) {
    const round = await findRound(request.arcade, request.visitor.scope, id);
    const screen = await standingsScreen(request, round, parseCount(page));
    return { ...screen, delivery: pageDelivery(request, asker) };
  },
};

export async function enter(
  request: Request,
  round: HostedRound,
  { playing, next }: Prospect,
): Promise<Reply> {
  const { id, arcade, visitor } = request;
  const play = (): Promise<Screen> => postGame(request, tryStart(id, round));
  if (playing || !next || gameNamed(round.game).kind !== "puzzle")
    return play();
  checkChannel(await readSettings(arcade, visitor.scope), visitor);
  return {
    delivery: "private",
    later: () => preparePuzzle(arcade, visitor, round, next).then(play),
  };
}

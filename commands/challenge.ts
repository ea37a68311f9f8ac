import { postChallenge, readCard } from "../src/arcade/contests/challenges.js";
import { CONTEST_GAMES, modeOf, SPRINT } from "../src/arcade/modes.js";
import { text } from "../src/base/text.js";
import { garbled } from "../src/discord/button-id.js";
import {
  type ButtonHandlers,
  type CommandData,
  choiceOption,
  commandData,
  memberOption,
  serverOnly,
} from "../src/discord/command.js";
import { ROUND_BUTTONS } from "../src/discord/entering.js";
import type { Request } from "../src/discord/request.js";
import type { Screen } from "../src/discord/screen.js";
import { CARD, cardScreen } from "../src/discord/screens/challenge.js";

export const data: CommandData = serverOnly(
  commandData("challenge", text("command.challenge"), [
    choiceOption("game", text("option.challenge.game"), CONTEST_GAMES),
    memberOption(text("option.challenge.member")),
  ]),
);

export async function execute(request: Request): Promise<Screen> {
  const { id, arcade, visitor } = request;
  const language = request.languages.of("public");
  const plays = modeOf(request.choice("game", CONTEST_GAMES) ?? SPRINT.slot);
  const guest = request.guest("member");
  const plan = { id, plays, guest, language };
  const pings = await postChallenge(arcade, visitor, plan);
  const card = await readCard(arcade, visitor, id, visitor.userId);
  const rivals = { host: visitor.userId, guest: guest?.userId };
  const screen = cardScreen(card, rivals, arcade.now());
  const ping = pings ? guest?.userId : undefined;
  return { ...screen, delivery: "public", ping };
}

export const buttons: ButtonHandlers = {
  ...ROUND_BUTTONS,
  async [CARD]({ arcade, visitor }, [id = "", host = "", guest]) {
    if (!/^\d+$/.test(host + (guest ?? ""))) throw garbled();
    const card = await readCard(arcade, visitor, id, host);
    const screen = cardScreen(card, { host, guest }, arcade.now());
    return { ...screen, delivery: "update" };
  },
};

import { forgetMember } from "../src/arcade/servers/erasure.js";
import { garbled, makeButtonId } from "../src/discord/button-id.js";
import {
  type ButtonHandlers,
  type CommandData,
  commandData,
} from "../src/discord/command.js";
import { askFirst } from "../src/discord/confirming.js";
import type { Request } from "../src/discord/request.js";
import type { Screen } from "../src/discord/screen.js";

const FORGET: string = "forget";

export const data: CommandData = commandData(
  "forget-me",
  "Erase all that the bot holds about you, in every server",
);

export async function execute({ visitor }: Request): Promise<Screen> {
  return askFirst(
    "Erase your games, scores, statistics, streaks and replays, " +
      "in **every** server and in DMs?",
    makeButtonId(FORGET, visitor.userId),
    "Erase it all",
  );
}

export const buttons: ButtonHandlers = {
  async [FORGET]({ arcade, visitor }, [asker]) {
    if (asker !== visitor.userId) throw garbled();
    return {
      delivery: "update",
      async later() {
        await forgetMember(arcade, visitor);
        return {
          text:
            "Erased. If you played today's daily game, " +
            "an anonymous mark of that try stays until the day closes.",
        };
      },
    };
  },
};

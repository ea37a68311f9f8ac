import { forgetMember } from "../src/arcade/servers/erasure.js";
import { text } from "../src/base/text.js";
import { garbled, makeButtonId } from "../src/discord/button-id.js";
import {
  type ButtonHandlers,
  type CommandData,
  commandData,
} from "../src/discord/command.js";
import { askFirst } from "../src/discord/confirming.js";
import type { Request } from "../src/discord/request.js";
import { redraw } from "../src/discord/room-message.js";
import type { Screen } from "../src/discord/screen.js";
import { ServerRoles } from "../src/discord/unasked/roles.js";

const FORGET = "forget";

export const data: CommandData = commandData(
  "forget-me",
  text("command.forget-me"),
);

export async function execute({ visitor }: Request): Promise<Screen> {
  return askFirst(
    text("forget.ask"),
    makeButtonId(FORGET, visitor.userId),
    text("forget.yes"),
  );
}

export const buttons: ButtonHandlers = {
  async [FORGET]({ arcade, visitor, account }, [asker]) {
    if (asker !== visitor.userId) throw garbled();
    return {
      delivery: "update",
      light: true,
      async later() {
        const roles = new ServerRoles(account);
        for (const { scope, id } of await forgetMember(arcade, visitor, roles))
          await redraw({ arcade, account, visitor: { ...visitor, scope } }, id);
        return {
          text: text("forget.done"),
        };
      },
    };
  },
};

import { forgetMember } from "../src/arcade/moderation/erasure.js";
import { text } from "../src/base/text.js";
import { ServerRoles } from "../src/discord/announcements/roles.js";
import { makeButtonId, unknownButton } from "../src/discord/button-id.js";
import {
  type ButtonHandlers,
  type CommandData,
  commandData,
} from "../src/discord/command.js";
import { askFirst } from "../src/discord/confirming.js";
import { redrawRoom } from "../src/discord/replies/room-message.js";
import type { Request } from "../src/discord/request.js";
import type { Screen } from "../src/discord/screen.js";

const FORGET = "forget";

export const data: CommandData = commandData(
  "forget-me",
  text("command.forget-me"),
);

export async function execute({ caller }: Request): Promise<Screen> {
  return askFirst(
    text("forget.ask"),
    makeButtonId(FORGET, caller.userId),
    text("forget.yes"),
  );
}

export const buttons: ButtonHandlers = {
  async [FORGET]({ arcade, caller, account }, [asker]) {
    if (asker !== caller.userId) throw unknownButton();
    return {
      delivery: "update",
      needsNoWorker: true,
      async run() {
        const roles = new ServerRoles(account);
        for (const { scope, id } of await forgetMember(arcade, caller, roles))
          await redrawRoom(
            { arcade, account, caller: { ...caller, scope } },
            id,
          );
        return {
          text: text("forget.done"),
        };
      },
    };
  },
};

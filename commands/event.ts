import { isInServer } from "../src/arcade/arcade.js";
import { prospectIn } from "../src/arcade/contests/entries.js";
import { runningEvent } from "../src/arcade/contests/events.js";
import { Refused } from "../src/base/errors.js";
import { lines, text } from "../src/base/text.js";
import { parseCount } from "../src/discord/button-id.js";
import {
  type ButtonHandlers,
  type CommandData,
  commandData,
  serverOnly,
} from "../src/discord/command.js";
import { enter } from "../src/discord/entering.js";
import type { Request } from "../src/discord/request.js";
import type { Reply } from "../src/discord/screen.js";
import { pageDelivery } from "../src/discord/screens/paging.js";
import {
  PAST_EVENTS,
  pastEventsScreen,
} from "../src/discord/screens/past-events.js";
import { standingsScreen } from "../src/discord/screens/standings.js";

export const data: CommandData = serverOnly(
  commandData("event", text("command.event")),
);

export async function execute(request: Request): Promise<Reply> {
  const { arcade, visitor } = request;
  if (!isInServer(visitor)) throw new Refused(text("event.needs-server"));
  const event = await runningEvent(arcade, visitor.scope);
  if (!event)
    return { ...(await pastEventsScreen(request, 0)), delivery: "private" };
  const prospect = await prospectIn(arcade, visitor, event);
  if (prospect.playing || prospect.next) return enter(request, event, prospect);
  const standings = await standingsScreen(request, event, 0, false);
  return {
    ...standings,
    delivery: "private",
    text: lines(text("event.used"), standings.text),
  };
}

export const buttons: ButtonHandlers = {
  async [PAST_EVENTS](request, [asker, page]) {
    const screen = await pastEventsScreen(request, parseCount(page));
    return { ...screen, delivery: pageDelivery(request, asker) };
  },
};

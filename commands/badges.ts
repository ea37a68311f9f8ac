import { playingAlone } from "../src/arcade/caller.js";
import { readBadges } from "../src/arcade/results/careers.js";
import { text } from "../src/base/text.js";
import {
  type CommandData,
  commandData,
  memberOption,
} from "../src/discord/command.js";
import type { Request } from "../src/discord/request.js";
import { privateNote, type Screen } from "../src/discord/screen.js";
import { badgeList } from "../src/discord/screens/badges.js";

export const data: CommandData = commandData("badges", text("command.badges"), [
  memberOption(text("option.badges.member")),
]);

export async function execute(request: Request): Promise<Screen> {
  const member = request.member("member") ?? request.caller;
  const isSelf = member.userId === request.caller.userId;
  const places = new Set([member, isSelf ? playingAlone(member) : member]);
  const held = await Promise.all(
    [...places].map((it) => readBadges(request.arcade, it)),
  );
  return privateNote(badgeList(member.name, [...new Set(held.flat())]));
}

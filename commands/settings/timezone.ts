import { type Calendar, zoneAt } from "../../src/arcade/calendar.js";
import { changeZone } from "../../src/arcade/servers/timezone.js";
import {
  isFixedOffset,
  suggestZones,
} from "../../src/arcade/servers/zone-names.js";
import { lines, markup, type Text, text } from "../../src/base/text.js";
import { required, suggestedOption } from "../../src/discord/command.js";
import { timestamp } from "../../src/discord/markdown.js";
import { MAX_CHOICES, privateNote } from "../../src/discord/screen.js";
import type { Subcommand } from "../../src/discord/subcommands.js";

export const timezone: Subcommand = {
  name: "timezone",
  description: text("command.settings.timezone"),
  options: [required(suggestedOption("zone", text("option.timezone.zone")))],
  async execute(request) {
    const { arcade, caller } = request;
    const typed = request.text("zone") ?? "";
    const calendar = await changeZone(arcade, caller.scope, typed);
    const isFixed = isFixedOffset(calendar?.at(-1)?.zone ?? "");
    const line = timezoneLine(calendar, arcade.now());
    return privateNote(lines(line, isFixed && text("timezone.fixed")));
  },
  async autocomplete(request) {
    return suggestZones(request.text("zone") ?? "", request.arcade.now())
      .slice(0, MAX_CHOICES)
      .map((value) => ({ name: markup(value), value }));
  },
};

export function timezoneLine(calendar: Calendar, now: number): Text {
  const zone = zoneAt(calendar, now);
  const next = calendar?.find(({ startsAt }) => startsAt > now);
  if (!next) return text("timezone.current", { zone });
  const when = timestamp(next.startsAt);
  return text("timezone.changing", { next: next.zone, when });
}

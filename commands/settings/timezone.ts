import { type Calendar, zoneAt } from "../../src/arcade/calendar.js";
import { changeZone } from "../../src/arcade/servers/timezone.js";
import { nearestZones } from "../../src/arcade/zones.js";
import { markup, type Text, text } from "../../src/base/text.js";
import { required, suggestedOption } from "../../src/discord/command.js";
import { timestamp } from "../../src/discord/markdown.js";
import { MAX_CHOICES, note } from "../../src/discord/screen.js";
import type { Subcommand } from "../../src/discord/subcommands.js";

export const timezone: Subcommand = {
  name: "timezone",
  description: text("command.settings.timezone"),
  options: [required(suggestedOption("zone", text("option.timezone.zone")))],
  async execute(request) {
    const { arcade, visitor } = request;
    const typed = request.text("zone") ?? "";
    const calendar = await changeZone(arcade, visitor.scope, typed);
    return note(timezoneLine(calendar, arcade.now()));
  },
  async autocomplete(request) {
    return nearestZones(request.text("zone") ?? "", MAX_CHOICES).map(
      (value) => ({ name: markup(value), value }),
    );
  },
};

export function timezoneLine(calendar: Calendar, now: number): Text {
  const zone = zoneAt(calendar, now);
  const next = calendar?.find(({ startsAt }) => startsAt > now);
  if (!next) return text("timezone.current", { zone });
  const when = timestamp(next.startsAt);
  return text("timezone.changing", { next: next.zone, when });
}

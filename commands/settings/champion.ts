import { ApplicationCommandOptionType, PermissionFlagsBits } from "discord.js";
import { setChampionRole } from "../../src/arcade/announcements/champion.js";
import type { Championship } from "../../src/arcade/announcements/shapes.js";
import { Refused } from "../../src/base/errors.js";
import { lines, markup, type Text, text } from "../../src/base/text.js";
import { described } from "../../src/discord/command.js";
import { inviteLink } from "../../src/discord/link/application.js";
import type { Request } from "../../src/discord/request.js";
import { note } from "../../src/discord/screen.js";
import type { Post } from "../../src/discord/screens/notices.js";
import type { Subcommand } from "../../src/discord/subcommands.js";
import { ServerRoles } from "../../src/discord/unasked/roles.js";

export const champion: Subcommand = {
  name: "champion",
  description: text("command.settings.champion"),
  options: [
    {
      type: ApplicationCommandOptionType.Role,
      name: "role",
      ...described(text("option.champion.role")),
    },
  ],
  async execute(request) {
    const role = request.text("role");
    if (role) {
      const later = (): Promise<Post> => switchOn(request, role);
      return { delivery: "private", light: true, later };
    }
    const { arcade, visitor } = request;
    return note(
      championLine(await setChampionRole(arcade, visitor, undefined)),
    );
  },
};

export function championLine({ grant, stopped }: Championship): Text {
  if (grant) return text("champion.on", { role: markup(`<@&${grant.role}>`) });
  return text(stopped ? `champion.stopped.${stopped.why}` : "champion.off");
}

async function switchOn(
  { arcade, visitor, account }: Request,
  role: string,
): Promise<Post> {
  const grant = { role, sponsor: visitor.userId };
  const fault = await new ServerRoles(account).check(visitor.scope, grant);
  if (fault) {
    const link = inviteLink(
      account.applicationId,
      PermissionFlagsBits.ManageRoles,
    );
    const invite = markup(`<${link}&guild_id=${visitor.scope}>`);
    throw new Refused(text(`champion.refused.${fault}`, { invite }));
  }
  const championship = await setChampionRole(arcade, visitor, role);
  return {
    text: lines(championLine(championship), text("champion.take-care")),
  };
}

import { changeSettings } from "../../src/arcade/servers/settings.js";
import type { ServerSettings } from "../../src/arcade/shapes.js";
import { lines, type Text, text } from "../../src/base/text.js";
import {
  chosenLocale,
  LANGUAGE_OPTION,
  nameOfLocale,
} from "../../src/discord/language-option.js";
import { privateNote } from "../../src/discord/screen.js";
import type { Subcommand } from "../../src/discord/subcommands.js";

export const language: Subcommand = {
  name: "language",
  description: text("command.settings.language"),
  options: [LANGUAGE_OPTION],
  async execute(request) {
    const { arcade, caller, languages } = request;
    const locale = chosenLocale(request);
    const settings = await changeSettings(arcade, caller.scope, () => ({
      locale,
    }));
    const told = lines(
      languageLine(settings),
      locale && text("language.server-applies"),
    );
    return {
      ...privateNote(told),
      language: languages.after({ server: locale }),
    };
  },
};

export function languageLine({ locale }: ServerSettings): Text {
  return locale
    ? text("language.server", { language: nameOfLocale(locale) })
    : text("language.server-auto");
}

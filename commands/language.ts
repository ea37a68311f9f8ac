import { chooseLocale } from "../src/arcade/members/locales.js";
import { text } from "../src/base/text.js";
import { type CommandData, commandData } from "../src/discord/command.js";
import {
  chosenLocale,
  LANGUAGE_OPTION,
  nameOfLocale,
} from "../src/discord/language-option.js";
import type { Request } from "../src/discord/request.js";
import { privateNote, type Screen } from "../src/discord/screen.js";

export const data: CommandData = commandData(
  "language",
  text("command.language"),
  [LANGUAGE_OPTION],
);

export async function execute(request: Request): Promise<Screen> {
  const { arcade, caller, languages } = request;
  const member = chosenLocale(request);
  await chooseLocale(arcade, caller, member);
  const told = member
    ? text("language.chosen", { language: nameOfLocale(member) })
    : text("language.unchosen");
  return { ...privateNote(told), language: languages.after({ member }) };
}

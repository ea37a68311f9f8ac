import { chooseStyle } from "../src/arcade/members/styles.js";
import { spaced, text } from "../src/base/text.js";
import {
  type CommandData,
  choiceOption,
  commandData,
  required,
} from "../src/discord/command.js";
import type { Request } from "../src/discord/request.js";
import { privateNote, type Screen } from "../src/discord/screen.js";
import { STYLES } from "../src/engine/board.js";

export const data: CommandData = commandData("view", text("command.view"), [
  required(choiceOption("style", text("option.view.style"), STYLES)),
]);

export async function execute(request: Request): Promise<Screen> {
  const style = request.neededChoice("style", STYLES);
  await chooseStyle(request.arcade, request.caller, style);
  return privateNote(spaced(text(`style.${style}`), text("style.changed")));
}

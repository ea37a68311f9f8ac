import { chooseStyle } from "../src/arcade/servers/members.js";
import {
  type CommandData,
  choiceOption,
  commandData,
  required,
} from "../src/discord/command.js";
import type { Request } from "../src/discord/request.js";
import { note, type Screen } from "../src/discord/screen.js";
import { STYLES, type Style } from "../src/engine/board.js";

const DESCRIPTIONS: Readonly<Record<Style, string>> = {
  full: "the whole board, in text",
  phone: "a narrow window that follows you",
  colour: "coloured text, where your app can show it",
  picture: "the whole board, as a picture",
  words: "what is near you, in sentences, with labelled buttons",
};

export const data: CommandData = commandData(
  "view",
  "Choose how your boards look",
  [
    required(
      choiceOption(
        "style",
        "Phones suit phone or picture; screen readers suit words",
        STYLES,
      ),
    ),
  ],
);

export async function execute(request: Request): Promise<Screen> {
  const style = request.neededChoice("style", STYLES);
  await chooseStyle(request.arcade, request.visitor, style);
  return note(
    `Your view is now **${style}**: ${DESCRIPTIONS[style]}. ` +
      "You will see it from your next press.",
  );
}

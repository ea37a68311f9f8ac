import { lines, markup, spaced, text } from "../../base/text.js";
import { type Game, goalOf, titleOf } from "../../engine/game.js";
import { bold, codeBlock } from "../markdown.js";
import type { Content } from "../screen.js";

/** Two robots that step toward the player, and meet. */
const CRASH: string = [
  "O . O      . . .",
  ". . .  ->  . X .",
  ". P .      . P .",
].join("\n");

/** Stands in for a member's first board that a phone would scramble. */
export function firstCard(game: Game, prefix: string): Content {
  const rules =
    game.kind === "puzzle"
      ? goalOf(game)
      : lines(text("card.rules"), codeBlock(CRASH));
  return {
    text: lines(
      spaced(markup(game.emoji), bold(titleOf(game))),
      rules,
      text("card.ask"),
    ),
    buttons: [
      [
        {
          id: `${prefix}on-phone`,
          emoji: "📱",
          label: text("card.phone"),
          tone: "primary",
        },
        {
          id: `${prefix}on-computer`,
          emoji: "🖥️",
          label: text("card.computer"),
          tone: "primary",
        },
      ],
    ],
  };
}

import { spaced, type Text, text } from "../base/text.js";
import type { ButtonHandlers } from "./command.js";
import { type Button, privateNote, type Screen } from "./screen.js";

export const CANCEL = "cancel";

export const CONFIRM_BUTTONS: ButtonHandlers = {
  [CANCEL]: async () => ({
    delivery: "update",
    text: text("confirm.cancelled"),
  }),
};

export function yesOrNo(yes: string, label: Text, no: string): Button[][] {
  return [
    [
      { id: yes, emoji: "✅", label, tone: "danger" },
      { id: no, emoji: "❌", label: text("confirm.cancel") },
    ],
  ];
}

/**
 * Asks before something is destroyed. `yes` is the id of the confirm button.
 */
export function askFirst(question: Text, yes: string, label: Text): Screen {
  return {
    ...privateNote(spaced(question, text("confirm.final"))),
    buttons: yesOrNo(yes, label, CANCEL),
  };
}

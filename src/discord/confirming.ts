import type { ButtonHandlers } from "./command.js";
import type { Button, Screen } from "./screen.js";

const CANCEL: string = "cancel";

export const CONFIRM_BUTTONS: ButtonHandlers = {
  [CANCEL]: async () => ({ delivery: "update", text: "Nothing was changed." }),
};

export function yesOrNo(yes: string, label: string, no: string): Button[][] {
  return [
    [
      { id: yes, emoji: "✅", label, tone: "danger" },
      { id: no, emoji: "❌", label: "Cancel" },
    ],
  ];
}

/** Asks before something is destroyed. `yes` is the id of the deed's button. */
export function askFirst(question: string, yes: string, label: string): Screen {
  const text = `${question} This can't be undone.`;
  return { delivery: "private", text, buttons: yesOrNo(yes, label, CANCEL) };
}

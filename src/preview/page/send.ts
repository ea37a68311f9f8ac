import type {
  ActionRequest,
  Modal,
  OptionChoice,
  UserAction,
} from "../model.js";
import { byId } from "./dom.js";
import { chosen } from "./settings.js";
import { words } from "./words.js";

interface SendResult {
  readonly error?: string;
  readonly modal?: Modal;
  readonly choices?: readonly OptionChoice[];
}

/** Sends an action as the chosen member, and shows any error. */
export async function send(action: UserAction): Promise<SendResult> {
  const act: ActionRequest = {
    person: chosen("person"),
    place: chosen("place"),
    locale: chosen("locale"),
    action,
  };
  showError("");
  const outcome: SendResult = await fetch("/actions", {
    method: "POST",
    body: JSON.stringify(act),
  })
    .then((response) => response.json())
    .catch(() => ({ error: words("preview.unreached") }));
  if (outcome.error) showError(outcome.error);
  return outcome;
}

export function showError(problem: string): void {
  byId("problem").textContent = problem;
}

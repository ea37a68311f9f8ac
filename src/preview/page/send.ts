import type { Act, Choice, Deed } from "../model.js";
import { byId } from "./dom.js";
import { chosen } from "./seat.js";

interface Outcome {
  readonly error?: string;
  readonly choices?: readonly Choice[];
}

/** Does a deed as the chosen member, and shows what went wrong with it. */
export async function send(deed: Deed): Promise<Outcome> {
  const act: Act = {
    person: chosen("person"),
    place: chosen("place"),
    locale: chosen("locale"),
    deed,
  };
  complain("");
  const outcome: Outcome = await fetch("/deeds", {
    method: "POST",
    body: JSON.stringify(act),
  })
    .then((response) => response.json())
    .catch(() => ({ error: "That did not reach the preview." }));
  if (outcome.error) complain(outcome.error);
  return outcome;
}

export function complain(problem: string): void {
  byId("problem").textContent = problem;
}

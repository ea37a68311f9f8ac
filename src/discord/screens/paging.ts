import type { Period } from "../../arcade/results/scores.js";
import { makeButtonId } from "../button-id.js";
import type { Request } from "../request.js";
import type { Button, Delivery } from "../screen.js";

export const PAGE_SIZE: number = 10;

export const PERIOD_NAMES: Readonly<Record<Period, string>> = {
  today: "today",
  week: "this week",
  all: "all time",
};

const MEDALS: readonly string[] = ["🥇", "🥈", "🥉"];

/** Not "4.", which Discord would turn into a list and renumber. */
export function rankMark(rank: number): string {
  return `\`#${rank}\`${rank <= MEDALS.length ? ` ${MEDALS[rank - 1]}` : ""}`;
}

export function lastPage(total: number): number {
  return Math.max(Math.ceil(total / PAGE_SIZE) - 1, 0);
}

/** `what` are the parts of the id that say which list this is. */
export function pageButtons(
  kind: string,
  asker: string,
  page: number,
  total: number,
  what: readonly string[],
): Button[][] {
  const last = lastPage(total);
  if (last === 0) return [];
  const to = (target: number): string =>
    makeButtonId(kind, asker, target, ...what);
  return [
    [
      {
        id: to(Math.max(page - 1, 0)),
        emoji: "◀️",
        label: "Previous",
        disabled: page === 0,
      },
      { id: to(page + 1), emoji: "▶️", label: "Next", disabled: page >= last },
    ],
  ];
}

export function pageNote(page: number, total: number): string | false {
  return lastPage(total) > 0 && `-# Page ${page + 1} of ${lastPage(total) + 1}`;
}

/** Someone else who turns the page gets a copy of their own. */
export function pageDelivery(
  { visitor }: Request,
  asker: string | undefined,
): Delivery {
  return asker === visitor.userId ? "update" : "private";
}

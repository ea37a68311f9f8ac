import type { Entry } from "../../arcade/results/scores.js";
import { looksBlank } from "../../base/strings.js";
import { spaced, type Text, text } from "../../base/text.js";
import { makeButtonId } from "../button-id.js";
import { code, small } from "../markdown.js";
import type { Request } from "../request.js";
import type { Button, Delivery } from "../screen.js";

export const PAGE_SIZE = 10;

const MEDALS: readonly string[] = ["🥇", "🥈", "🥉"];

/** Not "4.", which Discord would turn into a list and renumber. */
export function rankedName(entry: Entry): Text {
  return spaced(code(`#${entry.rank}`), MEDALS[entry.rank - 1], nameOn(entry));
}

export function nameOn({ name }: Entry): Text | string {
  return looksBlank(name) ? text("table.unreadable") : name;
}

export function lastPage(total: number, size: number = PAGE_SIZE): number {
  return Math.max(Math.ceil(total / size) - 1, 0);
}

/** `what` are the parts of the id that say which list this is. */
export function pageButtons(
  kind: string,
  asker: string,
  page: number,
  total: number,
  what: readonly string[],
  size: number = PAGE_SIZE,
): Button[][] {
  const last = lastPage(total, size);
  if (last === 0) return [];
  const to = (target: number): string =>
    makeButtonId(kind, asker, target, ...what);
  return [
    [
      {
        id: to(Math.max(page - 1, 0)),
        emoji: "◀️",
        label: text("table.previous"),
        disabled: page === 0,
      },
      {
        id: to(page + 1),
        emoji: "▶️",
        label: text("table.next"),
        disabled: page >= last,
      },
    ],
  ];
}

export function pageNote(
  page: number,
  total: number,
  size: number = PAGE_SIZE,
): Text | false {
  const pages = lastPage(total, size) + 1;
  return pages > 1 && small(text("table.page", { page: page + 1, pages }));
}

/** Someone else who turns the page gets a copy of their own. */
export function pageDelivery(
  { visitor }: Request,
  asker: string | undefined,
): Delivery {
  return asker === visitor.userId ? "update" : "private";
}

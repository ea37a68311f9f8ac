import type { Scope } from "../../store/store.js";
import { transact } from "../../store/transaction.js";
import type { Arcade } from "../arcade.js";
import { roundKey } from "../records.js";
import { addReminder, type Reminder } from "../servers/schedule.js";
import type { CardMessage } from "../shapes.js";
import { saveRound } from "./rounds.js";

// Keeps a challenge's card up to date, where the bot may edit it.

const EDIT_EVERY_MS = 5000;
const KIND = "card-";

/** The id of the round that a reminder is for, if it is for a card. */
export function cardIn({ kind }: Reminder): string | undefined {
  return kind.startsWith(KIND) ? kind.slice(KIND.length) : undefined;
}

export function scheduleCardEdit(
  arcade: Arcade,
  server: Scope,
  id: string,
  at: number = arcade.now(),
): Promise<void> {
  return addReminder(arcade, { kind: `${KIND}${id}`, server, at });
}

/** `change` gets the card's message as it is stored, and may take it away. */
export function changeCardMessage(
  arcade: Arcade,
  server: Scope,
  id: string,
  change: (old: CardMessage | undefined) => CardMessage | undefined,
): Promise<void> {
  return transact(arcade, server, async (transaction) => {
    const round = await transaction.read(roundKey(id));
    if (round)
      saveRound(
        transaction,
        { ...round, message: change(round.message) },
        arcade.now(),
      );
  });
}

export function nextEditAt({ editedAt }: CardMessage): number {
  return editedAt + EDIT_EVERY_MS;
}

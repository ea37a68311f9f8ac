/** Where a value was found: in a record, or in a row of a table. */
export type ValueSource =
  { readonly record: string } | { readonly table: string };

/** Gives back unchanged any value whose shape it has no business with. */
type Upgrade = (value: unknown, source: ValueSource) => unknown;

/**
 * The first step turns format 1 into 2, the second 2 into 3, and so on. Adding
 * one raises the format, which earlier releases then refuse to read. A new
 * record or an optional field needs none.
 */
export const UPGRADES: readonly Upgrade[] = [];

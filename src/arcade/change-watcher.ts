/**
 * Returns a function that says whether a value differs from the first one it
 * was given. A transaction that loses a race may be retried seconds later, and
 * uses this to avoid undoing what another request began meanwhile.
 */
export function watchForChange<Value>(): (value: Value) => boolean {
  let first: { readonly value: Value } | undefined;
  return (value) => {
    first ??= { value };
    return value !== first.value;
  };
}

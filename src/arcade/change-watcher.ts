/**
 * For one request, across the tries of its transaction: whether a value is no
 * longer what the first try read. A request that loses a race may retry
 * seconds later, and must not undo what was begun meanwhile.
 */
export function watchForChange<Value>(): (value: Value) => boolean {
  let first: { readonly value: Value } | undefined;
  return (value) => {
    first ??= { value };
    return value !== first.value;
  };
}

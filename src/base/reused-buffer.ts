/**
 * One buffer for work that is done with it before the next call. A new one for
 * each picture would pile up by the hundred before any was collected.
 */
export class ReusedBuffer {
  #bytes: Uint8Array = new Uint8Array();

  /** They hold whatever the last user left in them. */
  take(length: number): Uint8Array {
    if (this.#bytes.length < length) this.#bytes = new Uint8Array(length);
    return this.#bytes.subarray(0, length);
  }
}

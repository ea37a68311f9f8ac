/** Milliseconds on a steady clock that every thread shares. */
export function processTime(): number {
  return process.uptime() * 1000;
}

/** The moment after which an answer is too late to be of use. */
export class Deadline {
  #at: number;

  constructor(milliseconds: number) {
    this.#at = processTime() + milliseconds;
  }

  get left(): number {
    return this.#at - processTime();
  }

  moveTo(milliseconds: number): void {
    this.#at = processTime() + milliseconds;
  }
}

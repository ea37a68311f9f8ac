import { describedButton } from "./dom.js";

export interface Suggestion {
  readonly title: string;
  readonly detail: string;
  /** What the line becomes when it is picked. */
  readonly line: string;
}

const STEPS: Readonly<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 };
const NONE = -1;

/** The list over the command line, for the mouse and for the keys. */
export class List {
  readonly #box: HTMLElement;
  readonly #pick: (line: string) => void;
  #items: readonly Suggestion[] = [];
  #marked: number = NONE;

  constructor(box: HTMLElement, pick: (line: string) => void) {
    this.#box = box;
    this.#pick = pick;
    // A click must leave the caret where it is.
    box.onmousedown = (event): void => event.preventDefault();
  }

  get isOpen(): boolean {
    return this.#items.length > 0;
  }

  show(items: readonly Suggestion[], markFirst = false): void {
    const buttons = items.map(({ title, detail, line }) =>
      describedButton(title, detail, () => this.#pick(line)),
    );
    for (const button of buttons) button.tabIndex = -1;
    this.#items = items;
    this.#box.replaceChildren(...buttons);
    this.#mark(markFirst ? 0 : NONE);
  }

  /**
   * Says whether the key was the list's. With nothing marked, Tab takes the
   * first item if it `completes`, and otherwise goes on to the next field.
   */
  takeKey(event: KeyboardEvent, completes: boolean): boolean {
    const { key, shiftKey, isComposing } = event;
    if (!this.isOpen || shiftKey || isComposing) return false;
    const { length } = this.#items;
    const step = STEPS[key];
    if (step) {
      const from = this.#marked === NONE && step < 0 ? 0 : this.#marked;
      this.#mark((from + step + length) % length);
      return true;
    }
    if (key !== "Tab" && key !== "Enter") return false;
    const unmarked = key === "Tab" && completes ? 0 : NONE;
    const item = this.#items[Math.max(this.#marked, unmarked)];
    if (item) this.#pick(item.line);
    return item !== undefined;
  }

  #mark(index: number): void {
    this.#marked = index;
    for (const [at, button] of [...this.#box.children].entries())
      button.ariaCurrent = String(at === index);
    this.#box.children[index]?.scrollIntoView({ block: "nearest" });
  }
}

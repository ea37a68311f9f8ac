/** Well above the ten a second, or fifteen at once, of the fastest hands. */
const PER_SECOND = 15;
const BURST = 30;

const SPACING_MS: number = 1000 / PER_SECOND;
const FULL_MS: number = BURST * SPACING_MS;

/** A leaky bucket for each member, kept only while it has something in it. */
export class RateLimiter {
  /** When each bucket will be empty. */
  #recent: Map<string, number> = new Map();
  #older: Map<string, number> = new Map();
  #turnedAt = 0;

  allows(member: string, now: number): boolean {
    if (Math.abs(now - this.#turnedAt) > FULL_MS) {
      this.#older = now > this.#turnedAt ? this.#recent : new Map();
      this.#recent = new Map();
      this.#turnedAt = now;
    }
    const emptyAt = this.#recent.get(member) ?? this.#older.get(member) ?? 0;
    const level = Math.max(emptyAt - now, 0);
    if (level > FULL_MS - SPACING_MS / 2) return false;
    this.#recent.set(member, now + level + SPACING_MS);
    return true;
  }
}

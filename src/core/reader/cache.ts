/** Keeps the most recently used values, up to a total size. */
export class RecentValues {
  readonly #entries = new Map<string, { value: unknown; size: number }>();
  #room: number;

  constructor(capacity: number) {
    this.#room = capacity;
  }

  get(key: string): unknown {
    const entry = this.#entries.get(key);
    if (!entry) return undefined;
    this.#entries.delete(key);
    this.#entries.set(key, entry);
    return entry.value;
  }

  set(key: string, value: unknown, size: number): void {
    if (this.#entries.has(key)) return;
    this.#entries.set(key, { value, size });
    this.#room -= size;
    for (const [oldest, entry] of this.#entries) {
      if (this.#room >= 0) break;
      this.#entries.delete(oldest);
      this.#room += entry.size;
    }
  }
}

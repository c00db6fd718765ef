/**
 * Numbers short texts, such as words, from 0 up. Unlike a `Map`, it looks up a piece of a longer string without
 * making a string of it, and it holds no strings, which would keep whole pages in memory.
 */
export class TextTable {
  size = 0;
  /** A hash table that is at most half full. A slot is a hash, and a text's number plus 1, or 0 if it is free. */
  #slots = new Int32Array(2 * 4096);
  /** All texts, one after another. A text runs from its start to that of the next. */
  #units = new Uint16Array(4096);
  readonly #starts = [0];

  /** A new text gets the number that `size` had. */
  numberOf(text: string, start = 0, end = text.length): number {
    // The text is put where a new one would go, so that each of its units is read from the string only once.
    const from = this.#starts[this.size] as number;
    const to = from + end - start;
    if (to > this.#units.length) this.#growUnits(to);
    const units = this.#units;
    let hash = 0;
    for (let at = start; at < end; at++) {
      const unit = text.charCodeAt(at);
      units[from + at - start] = unit;
      hash = Math.imul(hash ^ unit, 0x9e3779b1) ^ (hash >>> 15);
    }
    const slots = this.#slots;
    let slot = firstSlot(slots, hash);
    for (; slots[slot + 1] !== 0; slot = nextSlot(slots, slot)) {
      const number = (slots[slot + 1] as number) - 1;
      if (slots[slot] === hash && this.#isAt(number, from, to)) return number;
    }
    slots[slot] = hash;
    slots[slot + 1] = ++this.size;
    this.#starts.push(to);
    if (4 * this.size > slots.length) this.#growSlots();
    return this.size - 1;
  }

  textOf(number: number): string {
    const units = this.#units.subarray(this.#starts[number], this.#starts[number + 1]);
    return String.fromCharCode.apply(null, units as unknown as number[]);
  }

  /** Whether the units from `from` to `to` spell the text of this number. */
  #isAt(number: number, from: number, to: number): boolean {
    const units = this.#units;
    const start = this.#starts[number] as number;
    if ((this.#starts[number + 1] as number) - start !== to - from) return false;
    for (let at = from; at < to; at++) if (units[at] !== units[start + at - from]) return false;
    return true;
  }

  #growUnits(needed: number): void {
    const units = new Uint16Array(2 * needed);
    units.set(this.#units);
    this.#units = units;
  }

  #growSlots(): void {
    const old = this.#slots;
    const slots = new Int32Array(2 * old.length);
    for (let at = 0; at < old.length; at += 2) {
      if (old[at + 1] === 0) continue;
      let slot = firstSlot(slots, old[at] as number);
      while (slots[slot + 1] !== 0) slot = nextSlot(slots, slot);
      slots[slot] = old[at] as number;
      slots[slot + 1] = old[at + 1] as number;
    }
    this.#slots = slots;
  }
}

function firstSlot(slots: Int32Array, hash: number): number {
  return ((hash ^ (hash >>> 16)) << 1) & (slots.length - 1);
}

function nextSlot(slots: Int32Array, slot: number): number {
  return (slot + 2) & (slots.length - 1);
}

import { scanWords, type WordVisitor } from "../../core/words/words.ts";
import { NumberList } from "./number-list.ts";

/** A slot holds the two halves of a word's hash, and then its number plus 1, or 0 if the slot is free. */
const SLOT = 3;

/**
 * Numbers the words of one page. A `Map` would need a string for each of them, so a word goes by a 64-bit hash.
 */
export class WordNumbers {
  /** Open addressing, at most half full. */
  #slots = new Int32Array(SLOT << 9);
  #mask = (1 << 9) - 1;
  #count = 0;
  /** Each word, by its number. */
  readonly dictionary: string[] = [];
  #out = new NumberList();
  readonly #visit: WordVisitor = (text, start, end) => this.#out.push(this.#numberOf(text, start, end));

  /** Appends the numbers of a text's words to `out`. */
  scan(text: string, out: NumberList): void {
    this.#out = out;
    scanWords(text, this.#visit);
  }

  #numberOf(text: string, start: number, end: number): number {
    let low = 0x2545f491;
    let high = 0x1b873593;
    for (let at = start; at < end; at++) {
      const unit = text.charCodeAt(at);
      low = Math.imul(low ^ unit, 0x9e3779b1 | 0);
      low ^= low >>> 15;
      high = Math.imul(high + unit, 0x85ebca6b | 0);
      high ^= high >>> 13;
    }
    const slot = this.#slotOf(low, high);
    return (this.#slots[slot + 2] || this.#add(slot, low, high, text.slice(start, end))) - 1;
  }

  /** The slot that holds a hash, or else the free one where it belongs. */
  #slotOf(low: number, high: number): number {
    const slots = this.#slots;
    for (let place = low & this.#mask; ; place = (place + 1) & this.#mask) {
      const slot = SLOT * place;
      if (slots[slot + 2] === 0 || (slots[slot] === low && slots[slot + 1] === high)) return slot;
    }
  }

  #add(slot: number, low: number, high: number, word: string): number {
    this.#fill(slot, low, high, ++this.#count);
    this.dictionary.push(word);
    if (2 * this.#count > this.#mask) this.#grow();
    return this.#count;
  }

  #fill(slot: number, low: number, high: number, entry: number): void {
    this.#slots[slot] = low;
    this.#slots[slot + 1] = high;
    this.#slots[slot + 2] = entry;
  }

  #grow(): void {
    const crowded = this.#slots;
    this.#slots = new Int32Array(2 * crowded.length);
    this.#mask = 2 * this.#mask + 1;
    for (let slot = 0; slot < crowded.length; slot += SLOT) {
      const low = crowded[slot] ?? 0;
      const high = crowded[slot + 1] ?? 0;
      const entry = crowded[slot + 2];
      if (entry) this.#fill(this.#slotOf(low, high), low, high, entry);
    }
  }
}

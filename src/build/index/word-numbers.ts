import { scanWords, type WordVisitor } from "../../core/search/words.ts";
import { NumberList } from "./number-list.ts";

/**
 * Numbers the words that one thread meets. A page is spooled as numbers, and each new word is sent once to the
 * main thread, which alone turns words into terms. The table is keyed by characters in place: a `Map` would
 * need a string for each of a site's millions of words.
 */
export class WordNumbers {
  /** Open addressing. A slot holds a word's number plus 1, or 0. */
  #slots = new Int32Array(1 << 12);
  readonly #hashes = new NumberList();
  /** All words' characters, and where each word ends among them. */
  readonly #characters = new NumberList();
  readonly #ends = new NumberList();
  readonly #fresh: string[] = [];
  #out = new NumberList();
  readonly #visit: WordVisitor = (text, start, end) => this.#out.push(this.#numberOf(text, start, end));

  /** Appends the numbers of a text's words to `out`. */
  scan(text: string, out: NumberList): void {
    this.#out = out;
    scanWords(text, this.#visit);
  }

  /** The words numbered since the last call, in order, one a line. */
  takeNew(): string {
    return this.#fresh.splice(0).join("\n");
  }

  #numberOf(text: string, start: number, end: number): number {
    let hash = 0;
    for (let at = start; at < end; at++)
      hash = Math.imul(hash ^ text.charCodeAt(at), 0x9e3779b1) ^ (hash >>> 15);
    const slots = this.#slots;
    for (let slot = hash >>> 7; ; slot++) {
      const number = (slots[slot & (slots.length - 1)] ?? 0) - 1;
      if (number < 0) return this.#add(text, start, end, hash);
      if (this.#hashes.items[number] === hash && this.#spells(number, text, start, end)) return number;
    }
  }

  #spells(number: number, text: string, start: number, end: number): boolean {
    const from = number === 0 ? 0 : (this.#ends.items[number - 1] ?? 0);
    if (this.#ends.items[number] !== from + end - start) return false;
    const characters = this.#characters.items;
    for (let at = start; at < end; at++)
      if (characters[from + at - start] !== text.charCodeAt(at)) return false;
    return true;
  }

  #add(text: string, start: number, end: number, hash: number): number {
    const number = this.#hashes.length;
    this.#hashes.push(hash);
    for (let at = start; at < end; at++) this.#characters.push(text.charCodeAt(at));
    this.#ends.push(this.#characters.length);
    this.#fresh.push(text.slice(start, end));
    const isCrowded = 2 * number > this.#slots.length;
    if (isCrowded) this.#slots = new Int32Array(4 * this.#slots.length);
    for (let each = isCrowded ? 0 : number; each <= number; each++) this.#place(each);
    return number;
  }

  #place(number: number): void {
    const mask = this.#slots.length - 1;
    let slot = (this.#hashes.items[number] ?? 0) >>> 7;
    while (this.#slots[slot & mask] !== 0) slot++;
    this.#slots[slot & mask] = number + 1;
  }
}

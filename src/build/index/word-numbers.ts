import { scanWords, type WordVisitor } from "../../core/search/words.ts";
import { NumberList } from "./number-list.ts";

/** Where the fields lie in a word's record, after its hash. */
const NUMBER = 1;
const LENGTH = 2;
const CHARACTERS = 3;

/**
 * Numbers the words that one thread meets. A page is spooled as numbers, and each new word is sent once to the
 * main thread, which alone turns words into terms. The table is keyed by characters in place: a `Map` would
 * need a string for each of a site's millions of words.
 */
export class WordNumbers {
  /** Open addressing. A slot holds where a word's record starts, or 0. */
  #slots = new Int32Array(1 << 12);
  /** For each word: its hash, its number, its length and its characters. Side by side, they cost one cache miss. */
  readonly #records = new NumberList();
  #count = 0;
  readonly #fresh: string[] = [];
  #out = new NumberList();
  readonly #visit: WordVisitor = (text, start, end) => this.#out.push(this.#numberOf(text, start, end));

  constructor() {
    this.#records.push(0);
  }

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
    const records = this.#records.items;
    for (let slot = hash >>> 7; ; slot++) {
      const record = slots[slot & (slots.length - 1)] ?? 0;
      if (record === 0) return this.#add(text, start, end, hash);
      if (records[record] === hash && this.#spells(record, text, start, end))
        return records[record + NUMBER] ?? 0;
    }
  }

  #spells(record: number, text: string, start: number, end: number): boolean {
    const records = this.#records.items;
    if (records[record + LENGTH] !== end - start) return false;
    const shift = record + CHARACTERS - start;
    for (let at = start; at < end; at++) if (records[shift + at] !== text.charCodeAt(at)) return false;
    return true;
  }

  #add(text: string, start: number, end: number, hash: number): number {
    const records = this.#records;
    const record = records.length;
    records.push(hash);
    records.push(this.#count);
    records.push(end - start);
    for (let at = start; at < end; at++) records.push(text.charCodeAt(at));
    this.#fresh.push(text.slice(start, end));
    this.#place(record);
    if (2 * this.#count > this.#slots.length) {
      const crowded = this.#slots;
      this.#slots = new Int32Array(2 * crowded.length);
      for (const each of crowded) if (each !== 0) this.#place(each);
    }
    return this.#count++;
  }

  #place(record: number): void {
    const mask = this.#slots.length - 1;
    let slot = (this.#records.items[record] ?? 0) >>> 7;
    while (this.#slots[slot & mask] !== 0) slot++;
    this.#slots[slot & mask] = record;
  }
}

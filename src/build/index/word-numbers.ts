import { wordsOf } from "../../core/search/words.ts";

/**
 * Numbers the words that one thread meets. A page is spooled as numbers, and each new word is sent once to the
 * main thread, which alone turns words into terms.
 */
export class WordNumbers {
  readonly #numbers = new Map<string, number>();
  #fresh: string[] = [];

  of(text: string): number[] {
    return wordsOf(text).map((word) => this.#numbers.get(word) ?? this.#add(word));
  }

  /** The words numbered since the last call, in order, one a line. */
  takeNew(): string {
    return this.#fresh.splice(0).join("\n");
  }

  #add(word: string): number {
    const number = this.#numbers.size;
    // V8 keeps a substring as a view of its source. Joining makes a copy, which lets the page's text be freed.
    this.#numbers.set(` ${word}`.slice(1), number);
    this.#fresh.push(word);
    return number;
  }
}

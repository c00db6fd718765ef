/**
 * Cuts text into words, for the index and for queries alike. It goes by script, never by the page's `lang`, and
 * uses no dictionary, so every runtime cuts the same way.
 */

/** Scripts that are written without spaces, or that attach particles to words: Thai, Lao, Myanmar, Khmer, CJK. */
const UNSPACED =
  "\\u0e00-\\u0eff\\u1000-\\u109f\\u1780-\\u17ff\\u3005\\u3041-\\u30ff\\u3400-\\u9fff\\uac00-\\ud7af\\uf900-\\ufaff\\u{20000}-\\u{323af}";
const LETTERS = "[\\p{L}\\p{N}\\p{M}_]+";

/** A word keeps what makes it an identifier: `--dry-run`, `os.path.join`, `std::vector`, `C++`, `C#`. */
const WORD = new RegExp(
  `(?:(?<![\\w-])--?)?${LETTERS}(?:(?:[.'’-]|::)${LETTERS})*(?:\\+\\+|#(?!\\w))?`,
  "gu",
);
const ASCII_WORD = /(?:(?<![\w-])--?)?\w+(?:(?:[.'-]|::)\w+)*(?:\+\+|#(?!\w))?/g;
const UNSPACED_RUN = new RegExp(`([${UNSPACED}]+)`, "u");
const NOT_ASCII = /[^ -~\s]|[\u0080-\uffff]/;

/** Longer words are hashes and encoded data, which nobody types. Their start still finds them. */
const MAX_WORD_LENGTH = 100;

/** The words of a text, in order. A run of unspaced script gives each character and each pair of neighbours. */
export function wordsOf(text: string): string[] {
  if (!NOT_ASCII.test(text)) return text.match(ASCII_WORD) ?? [];
  const words: string[] = [];
  text
    .normalize("NFKC")
    .replace(/[\u00ad\u200b-\u200d\u2060]/g, "")
    .split(UNSPACED_RUN)
    .forEach((piece, index) => {
      if (index % 2 === 0) for (const word of piece.match(WORD) ?? []) words.push(word);
      else for (const run of piece.split(/\p{P}/u)) addGrams(run, words);
    });
  return words;
}

function addGrams(run: string, words: string[]): void {
  let previous = "";
  for (const character of run) {
    if (previous) words.push(previous + character);
    words.push(character);
    previous = character;
  }
}

export function isUnspaced(word: string): boolean {
  return UNSPACED_RUN.test(word);
}

/** A word cut to the length that is indexed. */
export function bounded(word: string): string {
  return word.length > MAX_WORD_LENGTH ? [...word].slice(0, MAX_WORD_LENGTH).join("") : word;
}

/** Turns a word into the terms that it is indexed and looked up under. */
import { stem } from "porter2";
import { isUnspaced } from "./words.ts";

export interface Term {
  /** Lower case, without accents, not stemmed. */
  text: string;
  /**
   * `word`: a plain word, or a name with its inner `_`, `-` and capitals removed, so that `dry-run` meets
   * `dryRun`. `part`: a piece of such a name. `exact`: a spelling that means more than its words do.
   * `joined`: two words of a query, tried as one.
   */
  kind: "word" | "part" | "exact" | "joined";
}

const PLAIN = /^(?:[A-Z]?[a-z]+|[A-Z]+|\d+)$/;
const CLITIC = /['’](?:s|t|d|m|re|ve|ll)$/i;

/** A dot between digits belongs to a number or a version. */
const QUALIFIER = /::|(?<!\d)\.|\.(?!\d)/;
const NAME_BREAK = /[_'’-]+|(?<=[a-zß-ÿ])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})|(?<=[a-zA-Z]{3})(?=\d)/;

/** Names in two parts that neither a capital nor a mark divides: a number with its unit, and `nodejs` for Node.js. */
const TWO_PARTS = /^(?:([1-9]\d*)([a-z]{1,3})|([a-z]{3,})(js))$/i;
const VERSION_MARK = /^v(?=\d+\.\d)/i;

const BRITISH_ENDING = /(?<=...[lmnrt])is(?=(?:e[drs]?|ers|ing|ations?)$)|(?<=...)our(?=(?:s|ed|al)?$)/;

export function termsOf(word: string): Term[] {
  if (isPlain(word) || isUnspaced(word)) return [{ text: word.toLowerCase(), kind: "word" }];
  const bare = word.replace(/^-+|[+#]+$/g, "");
  const terms: Term[] = [];
  const names: string[] = [];
  for (const segment of bare.replace(CLITIC, "").replace(VERSION_MARK, "").split(QUALIFIER)) {
    const parts = isPlain(segment) ? [segment.toLowerCase()] : partsOf(segment);
    if (parts.length === 0) continue;
    const name = parts.join("");
    terms.push({ text: name, kind: "word" });
    if (parts.length > 1) for (const text of parts) terms.push({ text, kind: "part" });
    if (segment.startsWith("__") && segment.endsWith("__"))
      terms.push({ text: fold(segment), kind: "exact" });
    if (names.length > 0) terms.push({ text: `${names.at(-1)}.${name}`, kind: "exact" });
    names.push(name);
  }
  if (names.length > 2) terms.push({ text: names.join("."), kind: "exact" });
  if (bare !== word) terms.push({ text: fold(word), kind: "exact" });
  return terms;
}

function isPlain(word: string): boolean {
  return PLAIN.test(word) && !word.endsWith("js");
}

function partsOf(name: string): string[] {
  return (TWO_PARTS.exec(name)?.slice(1) ?? name.split(NAME_BREAK)).filter(Boolean).map(fold);
}

/** The English stem of a term that is made of Latin letters, in American spelling; any other term as it is. */
export function stemOf(text: string): string {
  if (!/^[a-z]{3,}$/.test(text)) return text;
  return stem(
    BRITISH_ENDING.test(text)
      ? text.replace(BRITISH_ENDING, (ending) => (ending === "our" ? "or" : "iz"))
      : text,
  );
}

const LETTER_FOLDS: Record<string, string> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  ł: "l",
  đ: "d",
  ı: "i",
  ς: "σ",
};

/** The accents of Latin, Greek and Cyrillic, and the vowel points of Hebrew and Arabic. Other marks are letters. */
const OPTIONAL_MARKS = /[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0670]/g;

/** Drops case, and the marks that people leave out when they type. */
export function fold(text: string): string {
  const lower = text.toLowerCase();
  if (!/[^ -~]/.test(lower)) return lower;
  return lower
    .normalize("NFD")
    .replace(OPTIONAL_MARKS, "")
    .replace(/[ßæœøłđıς]/g, (letter) => LETTER_FOLDS[letter] ?? letter);
}

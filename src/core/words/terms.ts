/** Takes a word apart into the terms that it is indexed and looked up under. */
import { isSymbol, isUnspaced } from "./words.ts";

export interface Term {
  /** In lower case, apart from a flag such as `-S`. It still has its accents, which stemmers need. */
  text: string;
  /**
   * `word`: a plain word, or a name without its inner `_`, `-` and capitals, so that `dry-run` meets `dryRun`.
   * `part`: a piece of such a name. `exact`: a spelling that means more than its words do, such as `--force`.
   */
  kind: "word" | "part" | "exact";
  /** For a name of several parts, how the text writes it. */
  written?: string;
}

const PLAIN = /^(?:[A-Z]?[a-z]+|[A-Z]+|\d+)$/;

/** English endings such as `'s`, and the French and Italian articles that join the next word. */
const CLITIC = /['’](?:s|t|d|m|re|ve|ll)$|^(?:[cdjlmnst]|qu|un|[dn]?[ae]ll)['’](?=...)/gi;

/** A dot between digits belongs to a number or a version, and the dot of `H.264` to a name. */
const QUALIFIER = /::|(?<!\d|^[a-z])\.|\.(?!\d)/i;
const NAME_BREAK =
  /[_'’-]+|(?<=[a-zA-Z])\.|(?<=[a-zß-ÿ])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})|(?<=[a-zA-Z]{3})(?=\d)|(?<=[a-zA-Z])(?=\d{3,}$)/;

/** Names in two parts that neither a capital nor a mark divides: a number with its unit, and `nodejs` for Node.js. */
const TWO_PARTS = /^(?:([1-9]\d*)([a-z]{1,3})|([a-z]{3,})(js))$/i;
const VERSION_MARK = /^v(?=\d+\.\d)/i;
const SHORT_FLAG = /^-[a-zA-Z]$/;

export function termsOf(word: string): Term[] {
  if (isPlain(word) || isUnspaced(word)) return [{ text: word.toLowerCase(), kind: "word" }];
  if (isSymbol(word) || SHORT_FLAG.test(word)) return [{ text: word, kind: "exact" }];
  const bare = word.replace(/^[-%\\@$~#.:]+|[+#]+$/g, "");
  const terms: Term[] = [];
  const addExact = (text: string): number => terms.push({ text: fold(text), kind: "exact" });
  let owner = "";
  for (const written of bare.replace(CLITIC, "").replace(VERSION_MARK, "").split(QUALIFIER)) {
    const parts = partsOf(written);
    if (parts.length === 0) continue;
    const name = parts.join("");
    terms.push(parts.length > 1 ? { text: name, kind: "word", written } : { text: name, kind: "word" });
    for (const text of parts) {
      // The letter of a code such as `E4173` would match every list item and variable.
      if (parts.length > 1 && !/^[a-z]$/.test(text)) terms.push({ text, kind: "part" });
      const minorVersion = /^\d+\.\d+(?=\.\d)/.exec(text)?.[0];
      if (minorVersion) terms.push({ text: minorVersion, kind: "part" });
    }
    if (written.startsWith("__") && written.endsWith("__")) addExact(written);
    if (owner) addExact(`${owner}.${name}`);
    owner = name;
  }
  if (bare !== word) addExact(word);
  if (word.endsWith("++")) addExact("++");
  if (bare.includes("::")) addExact("::");
  return terms;
}

function isPlain(word: string): boolean {
  return PLAIN.test(word) && !word.endsWith("js");
}

function partsOf(name: string): string[] {
  const parts = isPlain(name) ? [name] : (TWO_PARTS.exec(name)?.slice(1) ?? name.split(NAME_BREAK));
  return parts.filter(Boolean).map((part) => part.toLowerCase());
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

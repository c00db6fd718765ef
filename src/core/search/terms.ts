/** Turns a word into the terms that it is indexed and looked up under. */
import { stemmer } from "stemmer";
import { bounded, isUnspaced } from "./words.ts";

export interface Term {
  /** Lower case, without accents, not stemmed. */
  text: string;
  /**
   * `word`: a plain word, or a name with its inner `_`, `-` and capitals removed, so that `dry-run` meets
   * `dryRun`. `part`: a piece of such a name. `exact`: a spelling that means more than its words do.
   */
  kind: "word" | "part" | "exact";
}

const PLAIN = /^[A-Z]?[a-z]+$/;
const NAME_BREAK = /[_'’-]+|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})|(?<=\p{L}{3})(?=\d)/u;

export function termsOf(source: string): Term[] {
  const word = bounded(source);
  if (PLAIN.test(word)) return [{ text: word.toLowerCase(), kind: "word" }];
  if (isUnspaced(word)) return [{ text: word, kind: "word" }];
  const bare = word.replace(/^-+|[+#]+$/g, "").replace(/['’](?:s|t|d|m|re|ve|ll)$/i, "");
  // A dot between digits belongs to a number or a version.
  const segments = bare
    .split(/::|(?<!\d)\.|\.(?!\d)/)
    .map((segment) => segment.split(NAME_BREAK).filter(Boolean).map(fold));
  const names = segments.map((parts) => parts.join("")).filter(Boolean);
  const terms: Term[] = names.map((text) => ({ text, kind: "word" }));
  for (const parts of segments)
    if (parts.length > 1) for (const text of parts) terms.push({ text, kind: "part" });
  const exact = names.slice(1).map((name, index) => `${names[index]}.${name}`);
  if (names.length > 2) exact.push(names.join("."));
  if (/^-|[+#]$/.test(word)) exact.push(fold(word));
  for (const special of bare.match(/__\w+__/g) ?? []) exact.push(fold(special));
  for (const text of exact) terms.push({ text, kind: "exact" });
  return terms;
}

/** The English stem of a term that is made of Latin letters; any other term as it is. */
export function stemOf({ text, kind }: Term): string {
  return kind !== "exact" && /^[a-z]{3,}$/.test(text) ? stemmer(text) : text;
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

/** Drops case, and the accents of Latin, Greek and Cyrillic. The marks of other scripts are letters, and stay. */
export function fold(text: string): string {
  const lower = text.toLowerCase();
  if (!/[^ -~]/.test(lower)) return lower;
  return lower
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[ßæœøłđıς]/g, (letter) => LETTER_FOLDS[letter] ?? letter);
}

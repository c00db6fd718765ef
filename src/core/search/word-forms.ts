/** Finds a word's other forms in a language that has no stemmer, among the site's own words. */
import { lettersOf, spellingLabels, startLabel } from "../format/word-lists.ts";
import { isCommon } from "../words/stop-words.ts";
import { isUnspaced } from "../words/words.ts";
import type { Lookup } from "./lookup.ts";
import { commonestFirst } from "./spelling.ts";

/** Languages whose words have one form, or whose text is searched by its pairs of characters. */
const UNINFLECTED = /^(?:ja|km|ko|lo|my|th|vi|zh)\b/;

/** Languages that also change the front of a word, as Hebrew does to say "and the". */
const PREFIXING = /^(?:am|he|iw|ms|mt|sw|ti|xh|yi|zu)$/;

/** The Hebrew letters that belong to roots only. */
const ROOT_LETTER = /[גדזחטסעפצקר]/;

const MIN_SHARED = 3;
const MAX_AFFIX = 3;

/** Each word may cost two requests for its lists, and each form one for its postings. */
const MAX_WORDS = 16;
const MAX_FORMS = 12;

/** Lets the other forms of these words stand in for them, if one of the languages has no stemmer. */
export async function addWordForms(words: string[], languages: string[], lookup: Lookup): Promise<void> {
  const { index } = lookup;
  const unstemmed = languages.filter((lang) => !index.stemmers.includes(lang) && !UNINFLECTED.test(lang));
  if (unstemmed.length === 0) return;
  const hasPrefixes = unstemmed.some((lang) => PREFIXING.test(lang));
  const texts = [...new Set(words.map((word) => word.toLowerCase()))]
    .filter((text) => /^[\p{L}\p{M}]{3,}$/u.test(text) && !isUnspaced(text) && !isCommon(text))
    .slice(0, MAX_WORDS);
  await Promise.all(
    texts.map(async (text) => {
      const typed = lettersOf(text);
      const listed = await index.words(hasPrefixes ? spellingLabels(typed) : [startLabel(typed)]);
      const forms = commonestFirst(listed, (letters) => areForms(typed, letters, hasPrefixes));
      if (forms.length > 0) lookup.addStandIns(text, forms.slice(0, MAX_FORMS));
    }),
  );
}

/** Two words are taken for forms of one if they differ only by a few letters at one end. */
function areForms(a: string, b: string, hasPrefixes: boolean): boolean {
  const reversed = (word: string): string => [...word].reverse().join("");
  return a !== b && (differInEnding(a, b) || (hasPrefixes && differInEnding(reversed(a), reversed(b))));
}

/** Whether two words start alike, and what is left of both together is no longer than what they share. */
function differInEnding(...words: [string, string]): boolean {
  // Five Hebrew letters have another shape at the end of a word.
  const [a = "", b = ""] = words.map((word) =>
    word.replace(/[ךםןףץ]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 1)),
  );
  let shared = 0;
  while (shared < a.length && a[shared] === b[shared]) shared++;
  const endings = a.slice(shared) + b.slice(shared);
  return (
    shared >= Math.max(MIN_SHARED, endings.length, a.length - MAX_AFFIX, b.length - MAX_AFFIX) &&
    !ROOT_LETTER.test(endings)
  );
}

import { hasLetterOrDigit } from "../../../core/text.ts";

const CJK_LETTER = /[\p{sc=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Hang}](?<=\p{L})/u;
const WORD_AMONG_CJK = new RegExp(`${CJK_LETTER.source}|[\\p{sc=Latn}\\d]+`, "gu");
/** A fence's language and a list's numbers are not words. */
const MARKUP = /^[ >]*(?:```.*|\d+\. )/gm;

/** Words are separated by spaces, but each Chinese, Japanese or Korean character counts as one. */
export function countWords(markdown: string): number {
  let count = 0;
  for (const token of markdown.replace(MARKUP, "").split(/\s+/)) {
    if (CJK_LETTER.test(token)) count += token.match(WORD_AMONG_CJK)?.length ?? 0;
    else if (hasLetterOrDigit(token)) count++;
  }
  return count;
}

/**
 * Cuts text into words, for the index and for queries alike. It goes by script, never by the page's `lang`, and
 * uses no dictionary, so every runtime cuts the same way.
 */
import { characterBoundary } from "../text.ts";

/** Scripts that are written without spaces, or that attach particles to words: Thai, Lao, Myanmar, Khmer, CJK. */
const UNSPACED_SCRIPT =
  /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3005\u3041-\u30ff\u3400-\u9fff\uac00-\ud7af\uf900-\ufaff\u{20000}-\u{323af}]/u;

const OTHER = 1;
const LETTER = 2;
const UNSPACED = 3;

/** The class of each UTF-16 unit, filled in as they come up. */
const classes = new Uint8Array(0x10000);

const DASH = 0x2d;

/** Longer words are hashes and encoded data, which nobody types. Their start still finds them. */
const MAX_WORD_LENGTH = 100;

/** Takes a word as its place in `text`, so that the build need not make a string of each. */
export type WordVisitor = (text: string, start: number, end: number) => void;

/**
 * Visits the words of a text in order. A word keeps what makes it an identifier: `--dry-run`, `os.path.join`,
 * `std::vector`, `C++`. A run of unspaced script gives each character and each pair of neighbours.
 */
export function scanWords(source: string, visit: WordVisitor): void {
  const text = /[\xa0-\uffff]/.test(source) ? normalized(source) : source;
  for (let at = 0; at < text.length; ) {
    const kind = classAt(text, at);
    if (kind === OTHER) at++;
    else if (kind === UNSPACED) at = scanRun(text, at, visit);
    else {
      const start = startOfFlag(text, at);
      at = endOfWord(text, at);
      visit(
        text,
        start,
        at - start > MAX_WORD_LENGTH ? characterBoundary(text, start + MAX_WORD_LENGTH) : at,
      );
    }
  }
}

export function wordsOf(source: string): string[] {
  const words: string[] = [];
  scanWords(source, (text, start, end) => words.push(text.slice(start, end)));
  return words;
}

export function isUnspaced(word: string): boolean {
  return classAt(word, 0) === UNSPACED;
}

/** Trade marks go first, or they would become letters of the name before them. */
function normalized(text: string): string {
  return text
    .replace(/[™℠]/g, " ")
    .normalize("NFKC")
    .replace(/[\xad\u200b-\u200d\u2060]/g, "");
}

function classAt(text: string, at: number): number {
  return at < text.length ? classes[text.charCodeAt(at)] || classify(text, at) : OTHER;
}

/** Both halves of a surrogate pair have the class of their character, which is not remembered. */
function classify(text: string, at: number): number {
  const point = text.codePointAt(characterBoundary(text, at)) ?? 0;
  const character = String.fromCodePoint(point);
  const kind = !/[\p{L}\p{N}\p{M}_]/u.test(character)
    ? OTHER
    : UNSPACED_SCRIPT.test(character)
      ? UNSPACED
      : LETTER;
  if (point < 0xd800 || (point > 0xdfff && point <= 0xffff)) classes[point] = kind;
  return kind;
}

/** Where a word starts if the one or two dashes of a command-line flag are counted in. */
function startOfFlag(text: string, at: number): number {
  let start = at;
  while (start > 0 && text.charCodeAt(start - 1) === DASH) start--;
  return start === at || at - start > 2 || (start > 0 && classAt(text, start - 1) === LETTER) ? at : start;
}

function endOfWord(text: string, start: number): number {
  for (let at = start + 1; ; at++) {
    if (classAt(text, at) === LETTER) continue;
    const mark = at < text.length ? text[at] : " ";
    if (mark === " ") return at;
    if (mark === "+") return text[at + 1] === "+" ? at + 2 : at;
    if (mark === ":" && text[at + 1] === ":" && classAt(text, at + 2) === LETTER) at++;
    else if (classAt(text, at + 1) !== LETTER) return mark === "#" ? at + 1 : at;
    else if (mark !== "." && mark !== "-" && mark !== "'" && mark !== "’") return at;
  }
}

function scanRun(text: string, start: number, visit: WordVisitor): number {
  let at = start;
  for (let previous = at; classAt(text, at) === UNSPACED; ) {
    const end = at + ((text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1);
    if (previous < at) visit(text, previous, end);
    visit(text, at, end);
    previous = at;
    at = end;
  }
  return at;
}

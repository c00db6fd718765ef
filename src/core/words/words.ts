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
const SYMBOL = 4;

/** The class of each UTF-16 unit, filled in as they come up. */
const classes = new Uint8Array(0x10000);

/** What operators are made of. Brackets, quotes, commas and semicolons only part words. */
const SYMBOL_CHARACTER = /[\p{S}!#%&*\-./:?@\\{}]/u;

/** A longer run of symbols is a drawing. */
const MAX_SYMBOL_LENGTH = 4;

/** Symbols that belong to the word after them: `--force`, `%j`, `\gexec`, `$HOME`. */
const WORD_PREFIX = /(?<!-)--?$|^[%\\@$~#]$/;

/** Longer words are hashes and encoded data, which nobody types. Their start still finds them. */
const MAX_WORD_LENGTH = 100;

/** Takes a word as its place in `text`, so that the build need not make a string of each. */
type WordVisitor = (text: string, start: number, end: number) => void;

/**
 * Visits the words of a text in order. A word keeps what makes it an identifier: `--dry-run`, `os.path.join`, `C++`. An
 * operator is a word too. A run of unspaced script gives each character and each pair of neighbours.
 */
export function scanWords(source: string, visit: WordVisitor): void {
  const text = /[\xa0-\uffff]/.test(source) ? normalized(source) : source;
  for (let at = 0; at < text.length; ) {
    const kind = classAt(text, at);
    if (kind === OTHER) at++;
    else if (kind === UNSPACED) at = addUnspaced(text, at, visit);
    else if (kind === SYMBOL) at = addSymbols(text, at, visit);
    else at = addWord(text, at, at, visit);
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

/** Whether a word is an operator or another sign, with no letter or digit. */
export function isSymbol(word: string): boolean {
  return (
    classAt(word, 0) === SYMBOL && classAt(word, word.length - 1) === SYMBOL && !/[\p{L}\p{N}]/u.test(word)
  );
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
  let kind = OTHER;
  if (/[\p{L}\p{N}\p{M}_]/u.test(character)) kind = UNSPACED_SCRIPT.test(character) ? UNSPACED : LETTER;
  else if (point <= 0xffff && character !== "`" && SYMBOL_CHARACTER.test(character)) kind = SYMBOL;
  if (point < 0xd800 || (point > 0xdfff && point <= 0xffff)) classes[point] = kind;
  return kind;
}

/** Adds the word whose first letter is at `letter`, and gives its end. */
function addWord(text: string, start: number, letter: number, visit: WordVisitor): number {
  const end = endOfWord(text, letter);
  visit(text, start, end - start > MAX_WORD_LENGTH ? characterBoundary(text, start + MAX_WORD_LENGTH) : end);
  return end;
}

/** Adds a run of symbols, unless it is a sentence's punctuation or the start of a word. */
function addSymbols(text: string, start: number, visit: WordVisitor): number {
  let end = start + 1;
  while (classAt(text, end) === SYMBOL) end++;
  if (end - start > MAX_SYMBOL_LENGTH) return end;
  // Most runs are the full stop after a word.
  if (end - start === 1 && text[start] === "." && classAt(text, end) !== LETTER) return end;
  const run = text.slice(start, end);
  const followsWord =
    start > 0 && (classAt(text, start - 1) !== OTHER || ")]".includes(text[start - 1] ?? ""));
  const leadsWord = classAt(text, end) === LETTER;
  let prefix = "";
  if (leadsWord && !followsWord)
    prefix = run === "." || run === ":" ? run : (WORD_PREFIX.exec(run)?.[0] ?? "");
  const symbol = run.slice(0, run.length - prefix.length).replace(/(?<!\.)\.$/, "");
  const isPunctuation = followsWord && symbol.length === 1 && ":?!-/".includes(symbol);
  if (symbol && !isPunctuation) visit(text, start, start + symbol.length);
  return prefix ? addWord(text, end - prefix.length, end, visit) : end;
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

function addUnspaced(text: string, start: number, visit: WordVisitor): number {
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

/** Reads the names that a heading, a signature or the start of a row gives. It knows no programming language. */
import { isIdentifier, KIND, MAX_NAME_CHARS, partsOfName, withDots } from "../../core/words/names.ts";
import { isStopWord } from "../../core/words/stop-words.ts";

/** A name in a heading or a signature. */
export interface WrittenName {
  /** As it is written, with any owners: `Popen.kill`. */
  text: string;
  /** False if the heading says more than the name, as "Using json_each" does. */
  isDeclared: boolean;
  /** False for an ordinary word in a heading that starts with a capital, which may be just a topic. */
  isCode: boolean;
  /** It has parameters, or a word such as "class" before it. */
  isTyped: boolean;
}

/** The name that a row or an item begins with. A `label` stands apart from what follows, and an `opening` runs on. */
export interface LeadingName {
  name: string;
  form: "call" | "label" | "opening";
}

/** A section's number, such as `19.3.` or `Chapter 4.`. */
const NUMBER =
  /^(?:(?:Appendix|Chapter|Part) \w+\.|(?:\d+|[A-Z](?=\.\d))(?:\.\d+)*\.|\d+(?:\.\d+)+(?= \p{Lu})) /u;

/** What follows a name in a signature or a title: parameters, a type, a value, a base or a summary. */
const AFTER_NAME = /(?<=\S)(?: ?[(=→]|\??:(?: |$)| : | [—–-]+ | extends | implements )/;

const PROTOTYPE = /^(?:# ?define (\w+)|(?!await |new |return |throw )(?:\w+[ *]+){1,5}(\w+)\()/gm;

const MAX_SIGNATURE_CHARS = 400;

/** A heading as someone would type it: without its number. */
export function withoutNumber(heading: string): string {
  return heading.replace(NUMBER, "");
}

/** The names in a heading or, with `isEntry`, in a signature. `ids` are those that lead to it. */
export function namesIn(heading: string, isEntry: boolean, ids: string[]): WrittenName[] {
  const bare = withoutBrackets(
    withDots(withoutNumber(heading.slice(0, MAX_SIGNATURE_CHARS)).replace(/^<(\w+)[^>]*>/, "$1")),
  );
  const pieces = bare.split(/, |\n/);
  // In a heading, a comma parts names only if each piece is one.
  const isList = isEntry || pieces.every((piece) => isIdentifier(piece) && !piece.includes(" "));
  return (isList ? pieces : [bare]).flatMap((piece) => nameIn(piece.trim(), isEntry, ids) ?? []);
}

/**
 * The name that a table's row or a list's item begins with. Any word may begin one, so it counts only if it is
 * written as code or stands apart from the rest.
 */
export function leadingName(text: string, isRow: boolean, opensWithCode: boolean): LeadingName | undefined {
  const [, name = "", rest = ""] = /^['"]?([^\s'"(,:=[<?]+(?:::\w+)*)['"?]?(.{0,3})/s.exec(text) ?? [];
  // A name with nothing after it is only listed.
  if (!rest || !/\p{L}/u.test(name) || name.length > MAX_NAME_CHARS) return undefined;
  if (/^ ?\(/.test(rest) && /^[a-z_]|_/.test(name)) return { name: withDots(name), form: "call" };
  if ((isRow ? /^(?:: | \| )/ : /^(?::| [(<{=:—–-])/).test(rest))
    return { name: withDots(name), form: "label" };
  // A cell that starts in lower case does not start with a sentence.
  const isCode = opensWithCode || isIdentifier(name) || (isRow && /^[a-z]/.test(name));
  return isCode ? { name: withDots(name), form: "opening" } : undefined;
}

/** What owns the items below an item such as `billing (array of Address, required)`: its name and its type. */
export function ownersInItem(text: string, opensWithCode: boolean): WrittenName[] {
  const name = opensWithCode ? /^\w+/.exec(text)?.[0] : undefined;
  const type = /^[^(]{1,100} \((?:array of )*(?!(?:object|array)\b)([\w.]+)[,)]/i.exec(text)?.[1];
  return [name, type].flatMap((text) =>
    text ? { text, isDeclared: true, isCode: true, isTyped: false } : [],
  );
}

/** A row's first cell, if that is a name of a few words, such as `double precision` or `ON DELETE`. */
export function wordsOfFirstCell(row: string): string | undefined {
  const end = row.indexOf(" | ");
  if (end < 0 || end > MAX_NAME_CHARS) return undefined;
  const cell = withoutBrackets(row.slice(0, end)).replaceAll("()", "").replace(/ +/g, " ").trim();
  return /^(?:[a-z]+(?: [a-z]+){1,3}|[A-Z]+(?: [A-Z]+){1,3})$/.test(cell) ? cell : undefined;
}

/** The names that a code block declares, as a manual's synopsis does: a type and then a function, or a macro. */
export function declaredInCode(code: string): string[] {
  return Array.from(code.matchAll(PROTOTYPE), ([, macro, name]) => macro ?? name ?? "").filter(isIdentifier);
}

/** The identifier that an id ends in, such as `email.charset` of `module-email.charset`. */
export function nameOfId(id: string): string | undefined {
  const name = /(?:-|^c\.|^(?=\w+\.))([a-zA-Z_][\w.]*)$/.exec(withDots(id))?.[1];
  return name && isIdentifier(name) ? name : undefined;
}

/** The qualified name that an id gives for a member: `decimal.Decimal.sqrt` for `sqrt`. */
export function qualifiedBy(ids: string[], name: string): string | undefined {
  const member = partsOfName(name).at(-1) as string;
  return ids
    .filter((id) => id.length <= MAX_SIGNATURE_CHARS && id.endsWith(member))
    .map((id) => nameOfId(id) ?? id)
    .find((id) => partsOfName(id).at(-1) === member);
}

function nameIn(signature: string, isEntry: boolean, ids: string[]): WrittenName | undefined {
  // A label such as "Class:" stands before the name, and the receiver of a Go method too.
  const unlabelled = signature.replace(/^(?:\w+ )?(\w+)(?::| \(\)) /, (all, kind) =>
    KIND.test(kind) ? `${kind} ` : all,
  );
  const head = unlabelled.split(AFTER_NAME, 1)[0] as string;
  const words = head.split(/[\s'"‘’“”;]+|(?<=^| )[*&]+(?=\w)/).filter(Boolean);
  const [first, last] = [words[0], words.at(-1)];
  if (!first || !last) return undefined;
  const others = words.filter((word) => !KIND.test(word) && !isStopWord(word.toLowerCase()));
  const isCall = unlabelled[head.length] === "(";
  let text = others.length > 1 ? undefined : (others[0] ?? last);
  // A flag or a command comes before its arguments, and a type before the name that it is of.
  if (/^[-\\.%]/.test(first) && (isEntry || isIdentifier(first))) text = first;
  else if (isEntry && isCall) text = last;
  text ??= words.findLast((word) => ids.some((id) => isIdOf(id, word)));
  const isDeclared = text !== undefined;
  const identifiers = words.filter(isIdentifier);
  if (identifiers.length === 1 || (isEntry && /^[A-Z]+_[A-Z_]+$/.test(first))) text ??= identifiers[0];
  if (!text || text.length > MAX_NAME_CHARS) return undefined;
  const isLabelled = words.length > 1 && (KIND.test(first) || ids.some((id) => isIdOf(id, text)));
  return {
    text,
    isDeclared,
    isTyped: isCall || isLabelled,
    isCode: isEntry || isCall || isLabelled || /^(?!\p{Lu})/u.test(text) || isIdentifier(text),
  };
}

function isIdOf(id: string, word: string): boolean {
  return id.toLowerCase() === word.toLowerCase() || id.endsWith(`.${word}`);
}

/** Empties each pair of round brackets, and drops the other kinds with what they hold. */
function withoutBrackets(signature: string): string {
  let bare = "";
  let depth = 0;
  for (const piece of signature.split(/([([{]|[)\]}]|<(?=\w)|(?<![-= ])>)/)) {
    if (piece.length === 1 && "([{<".includes(piece)) bare += depth++ === 0 && piece === "(" ? "()" : "";
    else if (piece.length === 1 && ")]}>".includes(piece) && depth > 0) depth--;
    else if (depth === 0) bare += piece;
  }
  return bare;
}

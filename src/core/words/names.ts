/** Turns a name into the key that its definitions are held under, for the index and for queries alike. */
import { hashText } from "../text.ts";
import { fold } from "./terms.ts";
import { wordsOf } from "./words.ts";

export interface NameKey {
  /** It is the same whatever the case and the marks between a name's parts, so `workMem` has the key of `work_mem`. */
  key: string;
  /** The name's definitions are in the shard of this word, which a search for the name loads anyway. */
  beside: string;
  /** A hash of the exact spelling, from 1 to 255. */
  spelling: number;
}

/** A longer text is a sentence, which nobody types whole. */
export const MAX_NAME_CHARS = 100;

/** The words that say what kind of thing a name is, and are no part of it. */
export const KIND =
  /^(?:abstract|api|async|attribute|class|classmethod|command|config(?:uration)?|const|constant|constructor|coroutine|declare|def|directive|enum|event|exception|export|field|final|fn|func|function|interface|let|macro|member|method|module|namespace|object|operator|option|package|parameter|pragma|propert(?:y|ie)|protected|pub|public|readonly|reference|setting|static|struct|trait|type|typedef|var|variable)s?:?$/i;

const ONE_WORD = /^(?!.*\.prototype\.)(?=.{1,100}$)\w+(?:\.\w+)*$/;

/** The key of a name such as `os.path.join` or `--force`, or of a heading such as `DROP USER`. */
export function nameKeyOf(name: string): NameKey {
  // Most names are one plain word, and a build has many.
  const written = ONE_WORD.test(name)
    ? name
    : wordsOf(withDots(name))
        .join(" ")
        .replace(/^[.@](?=\w)/, "");
  // `-S` is another flag than `-s`.
  const key = /^-\w$/.test(written) ? written : fold(written).replace(/(?<=[^\W_])[_-](?=[^\W_])/g, "");
  // The longest word of several is the rarest as a rule, so no shard gets crowded.
  const beside = !key.includes(" ") ? key : key.split(" ").reduce((a, b) => (b.length > a.length ? b : a));
  // `| 0` tells V8 that this is an integer. One posting with a fraction in a field makes all of them slow to write.
  return { key: `=${key}`, beside, spelling: ((hashText(written) % 255) + 1) | 0 };
}

/** Writes `Vec::new`, `Array#map` and `Array.prototype.map` in one way. */
export function withDots(name: string): string {
  return name.replace(/(?<=\w)(?:::|#|\.prototype\.)(?=\w)/g, ".");
}

/** The owners and the member of a qualified name, or else the word alone. A version is not a qualified name. */
export function partsOfName(word: string): string[] {
  const name = withDots(word);
  return /^[@.]?[a-z_$][\w$-]*(?:\.[a-z_$][\w$-]*)+$/i.test(name)
    ? name.replace(/^[@.]/, "").split(".")
    : [word];
}

/** Whether a word is written as only code is: `work_mem`, `readFile`, `os.path`, `--force`. */
export function isIdentifier(word: string): boolean {
  return /_|[a-z][A-Z]|[A-Z]{2}[a-z]{2}|\w\w(?:\.|::)[a-zA-Z]|^[-\\$%@]+[a-zA-Z]/.test(word);
}

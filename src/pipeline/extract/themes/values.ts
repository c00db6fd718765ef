/** Class names that hold a value, such as a language, and so say more than a trait can. */

/** How highlighters name a language. */
const LANGUAGES = [
  /(?:^|\s)(?:language|lang|highlight-source|highlight|sp|src)-([\w+#.-]+)/,
  /(?:^|\s)brush: ?([\w+#.-]+)/,
  /^(?:highlight|sourceCode|hljs|code) (?!highlight|notranslate|sourceCode|numberSource)([\w+#.-]+)/,
  /^(rust|mermaid|plantuml|graphviz)(?:\s|$)/,
];

/** Such words also name tokens, so they count only alone, or on a line or a diff. */
const MAY_MARK_CHANGE = /line|diff|^(?:removed|added)$/;
const REMOVED = /^-$|(?:^|[\s_-])(?:del|deleted?|deletion|removed?)(?:$|[\s_-])/;
const ADDED = /^\+$|(?:^|[\s_-])(?:ins|insert(?:ed)?|add(?:ed|ition)?)(?:$|[\s_-])/;

export type ChangeSign = "-" | "+";

/** The language of code. On a wrapper, `lang-de` is more likely the language of the prose. */
export function languageIn({ className }: { className: string }, isWrapper: boolean): string | undefined {
  if (!className) return undefined;
  const names = isWrapper ? className.replace(/\b(?:lang|sp)-\S+/g, "") : className;
  for (const pattern of LANGUAGES) {
    const name = pattern.exec(names)?.[1];
    if (name) return name;
  }
  return undefined;
}

/** Whether code is marked as removed or added, by the value of an attribute for that or else by its class. */
export function changeIn({ className }: { className: string }, stated?: string): ChangeSign | undefined {
  const mark = stated ?? (className.length > 3 && MAY_MARK_CHANGE.test(className) ? className : undefined);
  if (mark === undefined) return undefined;
  return REMOVED.test(mark) ? "-" : ADDED.test(mark) ? "+" : undefined;
}

/** "a", "A", "i" or "I" for a list whose style or class makes it count in letters or Roman numerals. */
export function numberingIn({ className }: { className: string }, style = ""): string | undefined {
  const named = /(lower|upper)-?(alpha|latin|roman)/.exec(`${style} ${className}`);
  if (!named) return undefined;
  const letter = named[2] === "roman" ? "i" : "a";
  return named[1] === "upper" ? letter.toUpperCase() : letter;
}

/** The start tag of a span that Pygments, Shiki and their kin put around a token, or Sphinx around a word of code. */
export const TOKEN_TAG =
  '<span (?:class="(?:pre|sig-paren|(?!ln")\\w\\w?)"|style="(?:(?:color|--shiki-[a-z]+|--\\d): ?#\\w+;?)+")>';

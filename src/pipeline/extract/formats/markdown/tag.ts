/** Reads one tag of HTML or JSX. */
import { decodeAttribute } from "../../../plumbing/text.ts";
import type { ScriptReader } from "./scripts.ts";

export interface WrittenTag {
  /** An HTML element's name is in small letters. */
  name: string;
  /** An `empty` tag closes itself: `<Badge />`. */
  kind: "start" | "end" | "empty";
  /** A value is `true` if only the name is written. One that a script would compute is left out. */
  attributes: Map<string, string | true>;
  source: string;
  /** It stands on a line of its own, or its element does. */
  isBlock?: boolean;
  /** What is written for it. `drawTags` fills this in. */
  html?: string;
}

const ELEMENTS = new Set(
  `a abbr address area article aside audio b bdi bdo big blockquote body br button canvas caption center cite code col
  colgroup dd del details dfn dialog div dl dt em embed figcaption figure font footer form h1 h2 h3 h4 h5 h6 head header
  hr html i iframe img input ins kbd label legend li link main map mark math meta nav noscript object ol optgroup option
  p picture pre q rp rt ruby s samp script section select small source span strike strong style sub summary sup svg
  table tbody td template textarea tfoot th thead time tr track tt u ul var video wbr`.split(/\s+/),
);

const NAME = /<(\/?)([A-Za-z][\w.-]*(?=[\s/>])|(?=>))/y;
const END = /\s*(\/?)>/y;
const ATTRIBUTE = /\s*(?:([A-Za-z_:@#][\w:.-]*)(\s*=\s*)?|(?=\{))/y;
const VALUE = /"([^"]*)"|'([^']*)'|((?:[^\s"'<>`/]|\/(?!>))+)/y;

export function tagAt(source: string, start: number, scripts: ScriptReader): WrittenTag | undefined {
  let at = start;
  const take = (pattern: RegExp): RegExpExecArray | undefined => {
    pattern.lastIndex = at;
    const match = pattern.exec(source) ?? undefined;
    if (match) at = pattern.lastIndex;
    return match;
  };
  const [opening, slash, written = ""] = take(NAME) ?? [];
  if (!opening) return undefined;
  const attributes: WrittenTag["attributes"] = new Map();
  let end = take(END);
  for (; !end; end = take(END)) {
    const [attribute, key, equals] = take(ATTRIBUTE) ?? [];
    if (attribute === undefined) return undefined;
    if (key && !equals) attributes.set(key, true);
    else if (source[at] === "{") {
      const expression = scripts.expressionAt(source, at);
      if (!expression) return undefined;
      if (key && expression.value !== undefined) attributes.set(key, expression.value);
      at = expression.end;
    } else {
      const value = take(VALUE);
      if (!key || !value) return undefined;
      attributes.set(key, decodeAttribute(value.slice(1).join("")));
    }
  }
  // `<TABLE>` is old HTML, and `<Table>` is a component.
  const name = !/[a-z]/.test(written) && isElement(written.toLowerCase()) ? written.toLowerCase() : written;
  return {
    name,
    kind: slash ? "end" : end[1] ? "empty" : "start",
    attributes,
    source: source.slice(start, at),
  };
}

export function isElement(name: string): boolean {
  return ELEMENTS.has(name);
}

/** The names of React's and Vue's components, and of custom elements. */
export function isComponent(name: string): boolean {
  return /^[A-Z]|-|\./.test(name);
}

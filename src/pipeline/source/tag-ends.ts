/** Two places where htmlparser2's tokenizer ends sooner than a browser, which would put our tags inside them. */

const REST_OF_TAG = /(?:[^>=]|=\s*(?:"[^"]*"|'[^']*'|(?!["'\s])[^\s>]*(?=[\s>])))*>/y;

/** The offset after the end tag whose name ends at `from`. It may have attributes, with a ">" in quotes. */
export function endOfTag(source: string, from: number): number | undefined {
  REST_OF_TAG.lastIndex = from;
  return REST_OF_TAG.test(source) ? REST_OF_TAG.lastIndex : undefined;
}

/** The offset after an element's end tag. In a script, `<!--<script>` makes the next end tag part of the text. */
export function endOfRawText(source: string, from: number, name: string): number | undefined {
  const marks = new RegExp(`<!(?=--)|-->|</?${name}(?=[ \\t\\r\\n\\f/>])`, "gi");
  marks.lastIndex = from;
  let escapes = 0;
  for (let mark = marks.exec(source); mark; mark = marks.exec(source)) {
    const [text] = mark;
    if (text === "-->") escapes = 0;
    else if (text === "<!") escapes ||= Number(name === "script");
    else if (text[1] !== "/") escapes &&= 2;
    else if (escapes === 2) escapes = 1;
    else return endOfTag(source, marks.lastIndex);
  }
  return undefined;
}

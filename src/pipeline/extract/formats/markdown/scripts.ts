/** Finds where the JavaScript in MDX ends. None of it is run. */
import { type Expression, type Options, Parser } from "acorn";
import jsx from "acorn-jsx";

const JsxParser = Parser.extend(jsx());
const OPTIONS: Options = { ecmaVersion: "latest", sourceType: "module", preserveParens: true };
const BLANK = /(?:\s|\/\*[\s\S]*?\*\/|\/\/.*)*(?:\.\.\.)?/y;
/** A failed attempt may have read far, so one text gets only this many. That keeps the time linear. */
const MAX_FAILURES = 50;
const MAX_BLANK_LINES_IN_CODE = 100;

export class ScriptReader {
  #failures = 0;

  /** The `{expression}` at `start`, with its value if that is written out, or `undefined` if it is none. */
  expressionAt(source: string, start: number): { end: number; value?: string } | undefined {
    if (this.#failures >= MAX_FAILURES) return undefined;
    const first = afterBlank(source, start + 1);
    if (source[first] === "}") return { end: first + 1 };
    try {
      // On a slice, as the parser would first count all the lines before an offset.
      const node = JsxParser.parseExpressionAt(source.slice(first), 0, OPTIONS);
      const last = afterBlank(source, first + node.end);
      if (source[last] === "}") return { end: last + 1, value: writtenValue(node) };
    } catch {
      // It is text.
    }
    this.#failures++;
    return undefined;
  }

  /** Where the imports and exports at `start` end: at the first blank line at which they are complete. */
  endOfModuleCode(source: string, start: number): number | undefined {
    if (this.#failures >= MAX_FAILURES) return undefined;
    const blankLine = /\n[ \t]*\n|$/g;
    blankLine.lastIndex = start;
    for (let count = 0; count < MAX_BLANK_LINES_IN_CODE; count++) {
      const end = blankLine.exec(source)?.index ?? source.length;
      try {
        JsxParser.parse(source.slice(start, end), OPTIONS);
        return end;
      } catch (error) {
        const { pos, message } = error as SyntaxError & { pos: number };
        const isCutShort = pos >= end - start || /^Unterminated (?!string)/.test(message);
        if (!isCutShort || end === source.length) break;
      }
    }
    this.#failures++;
    return undefined;
  }
}

function afterBlank(source: string, start: number): number {
  BLANK.lastIndex = start;
  BLANK.test(source);
  return BLANK.lastIndex;
}

function writtenValue(node: Expression): string | undefined {
  if (node.type === "Literal") return node.value === null ? undefined : String(node.value);
  const isPlainTemplate = node.type === "TemplateLiteral" && node.expressions.length === 0;
  return isPlainTemplate ? (node.quasis[0]?.value.cooked ?? undefined) : undefined;
}

/** Highlighters show removed and added code by colour. Markdown shows it as a diff. */
import type { Node } from "../html/node.ts";
import { type ChangeSign, changeIn } from "../themes/values.ts";

/** A range of a block's text that is marked as removed or added. */
export interface Change {
  sign: ChangeSign;
  start: number;
  end: number;
}

/** Whether an element inside a code block marks its text as removed or added. */
export function signOf(node: Node): ChangeSign | undefined {
  const { name } = node;
  if (name === "del") return "-";
  if (name === "ins") return "+";
  return changeIn(node, node.attribute("data-diff"));
}

/** The code as a diff, or `undefined` if it has no changed line or already has its signs. */
export function asDiff(text: string, changes: Change[], language: string): string | undefined {
  if (changes.length === 0) return undefined;
  const mayHaveSigns = language === "" || /^(?:diff|patch)/.test(language);
  if (mayHaveSigns && changes.every(({ sign, start }) => text[start] === sign)) return undefined;
  const signs = new Array<ChangeSign | undefined>(text.length + 1);
  // A changed line that is empty has only its line break to mark.
  for (const { sign, start, end } of changes) signs.fill(sign, start, Math.max(end, start + 1));
  // Where nothing is removed, words that are marked as added are only highlighted.
  const hasRemoval = changes.some(({ sign }) => sign === "-");
  let next = 0;
  const lines = text.split("\n").flatMap((line) => {
    const start = next;
    next += line.length + 1;
    const without = (sign: ChangeSign): string =>
      line
        .split("")
        .filter((_, at) => signs[start + at] !== sign)
        .join("");
    if (!line.trim()) return signs[start] ? signs[start] + line : line;
    const [before, after] = [without("+"), without("-")];
    if (!before.trim()) return `+${line}`;
    if (!after.trim()) return `-${line}`;
    return before === after || !hasRemoval ? ` ${line}` : [`-${before}`, `+${after}`];
  });
  return lines.some((line) => /^[-+]/.test(line)) ? lines.join("\n") : undefined;
}

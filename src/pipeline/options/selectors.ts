import { compile } from "css-select";
import { messageOf } from "../../core/failure.ts";

/** Throws unless `selector` is a CSS selector that pages can be matched against. */
export function assertSelector(selector: string): void {
  try {
    if (!selector.trim()) throw new Error("it is empty");
    if (/(?<!\\)[>+~]\s*$/.test(selector)) throw new Error("it ends in a combinator");
    compile(selector, { relativeSelector: false });
  } catch (cause) {
    const reason = messageOf(cause).trim().replace(/[.:]$/, "");
    throw new Error(`${JSON.stringify(selector)} is not a valid CSS selector (${reason}).`, { cause });
  }
}

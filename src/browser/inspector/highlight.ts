/** Colours source text. Every character stays as it is, as that is what an agent reads. */
import { type Child, h } from "../element.ts";
import { scrollable } from "./dom.ts";

const JSON_TOKENS =
  /(?<key>(?<=^ *)".*?(?<!\\)"(?=: ))|(?<string>"(?:[^"\\]|\\.)*")|(?<literal>-?\d[\d.]*|true|false)/gm;
const MARKDOWN_TOKENS =
  /(?<string>^ *(`{3,}|~{3,})[\s\S]*?^ *\2$|`[^`\n]+`)|(?<title>^#{1,6} .*)|(?<quiet>(?<=\])\([^)\s]*\))/gm;

export function jsonBlock(label: string, value: unknown): HTMLElement {
  return scrollable(label, coloured(JSON.stringify(value, undefined, 2), JSON_TOKENS));
}

/** The text from `offset` on starts with an empty element of the class "here". */
export function markdownBlock(markdown: string, offset = 0): HTMLElement {
  const part = (start: number, end?: number): Child[] =>
    coloured(markdown.slice(start, end), MARKDOWN_TOKENS);
  return scrollable("Markdown", part(0, offset), offset > 0 && h("span", { class: "here" }), part(offset));
}

/** Each match gets the name of its group as its class. */
function coloured(text: string, tokens: RegExp): Child[] {
  const parts: Child[] = [];
  let done = 0;
  for (const { 0: token, index, groups = {} } of text.matchAll(tokens)) {
    parts.push(
      text.slice(done, index),
      h("span", { class: Object.keys(groups).find((name) => groups[name]) }, token),
    );
    done = index + token.length;
  }
  return [...parts, text.slice(done)];
}

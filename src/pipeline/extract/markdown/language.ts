import type { Node } from "../html/node.ts";
import { childElements } from "../html/walk.ts";
import { languageIn } from "../themes/values.ts";

const NO_LANGUAGE =
  /^(?:default|none|plain|plaintext|nohighlight|fallback|undefined|wrapper|container|tab-size)$/i;
const NAME = /^[\w+#.-]{1,40}$/;

/** How far above a block its language may be named. A gutter table puts six levels between them. */
const MAX_LEVELS = 8;

/** The language of a code block, from its `<code>`, itself or its wrappers; "" if it has none. */
export function codeLanguageOf(block: Node): string {
  let node: Node | undefined = childElements(block).find((child) => child.name === "code") ?? block;
  for (let level = 0; node && level < MAX_LEVELS; level++, node = node.parent) {
    const isWrapper = level > 0 && node !== block;
    if (isWrapper && !/^(?:div|figure|pre|code|td|tr|tbody|table)$/.test(node.name)) break;
    const name = declaredLanguage(node, isWrapper);
    if (name) return NAME.test(name) && !NO_LANGUAGE.test(name) ? name : "";
  }
  return "";
}

function declaredLanguage(node: Node, isWrapper: boolean): string | undefined {
  const attribute = node.attribute("data-language") ?? node.attribute("data-lang");
  return attribute || languageIn(node, isWrapper);
}

/** Marks and selectors work on HTML. A site's own Markdown has none, so it may hold what the owner keeps out. */

import { holdsMostOf, wordPairs, wordsIn } from "../../../core/word-pairs.ts";
import type { ExtractOptions } from "../../model/page.ts";
import { type Node, TEXT } from "../html/node.ts";
import { BLOCK } from "../html/tags.ts";
import { after, closest, find, following, isInside, plainText } from "../html/walk.ts";
import { openPage } from "../prepare.ts";

/** Outside the content, a shorter text is a menu's label, which any page may have by chance. */
const FEWEST_WORDS_OUTSIDE = 4;
const NO_CONTENT = /^(?:script|style|svg|button|template)$/;

/** Whether `twin` may hold text that is ignored in the page. `kept` is the Markdown of what is not. */
export function holdsIgnoredText(
  { html, file, kept }: { html: string; file: string; kept: string },
  twin: string,
  options: ExtractOptions,
): boolean {
  const { document, content, ignored } = openPage(html, file, { ...options, withNavigation: true });
  const isInContent = (node: Node): boolean => isInside(node, content.root) || isInside(content.root, node);
  const inside = [...ignored].filter(isInContent);
  // What a script would put into an ignored box is unknown, so any text may be it.
  if (inside.some(isEmptyBox)) return true;
  const isChosen = content.by === "option" || content.by === "mark";
  const outside = isChosen ? [document.body] : [...ignored].filter((node) => !isInContent(node));
  const texts = [
    ...inside.flatMap(textsIn),
    ...outside.flatMap(textsIn).filter((words) => words.length >= FEWEST_WORDS_OUTSIDE),
  ];
  const [inKept, inTwin] = [kept, twin].map((text) => new Set([...wordsIn(text), ...wordPairs(text)])) as [
    Set<string>,
    Set<string>,
  ];
  return texts.some((words) => {
    const own = new Set([...wordPairs(words.join(" "))].filter((pair) => !inKept.has(pair)));
    return own.size > 0 && holdsMostOf(inTwin, own);
  });
}

function isEmptyBox(node: Node): boolean {
  const isControl = ({ name }: Node): boolean => /^(?:a|button|img|input)$/.test(name);
  return node.is(BLOCK) && plainText(node) === "" && !find(node, isControl);
}

/** The words of each text under `root`. */
function textsIn(root: Node): string[][] {
  const texts: string[][] = [];
  if (closest(root, ({ name }) => NO_CONTENT.test(name))) return texts;
  for (
    let node = root.first;
    node;
    node = NO_CONTENT.test(node.name) ? after(node, root) : following(node, root)
  )
    if (node.tag === TEXT) texts.push(wordsIn(node.text));
  return texts;
}

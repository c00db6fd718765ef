// Compares what was extracted from one page with what the page says.
import type { ExtractedPage } from "../../src/pipeline/model/page.ts";
import { nodesOf, parseGfm, shownText, withLinks } from "../../test/support/markdown.ts";
import type { Original } from "./original.ts";

/** What was counted in a page, and what was wrong with it. */
export interface Comparison {
  blocks: number;
  words: number;
  anchors: number;
  changedBlocks: string[];
  lostWords: string[];
  leakedLines: string[];
  missingAnchors: string[];
}

/** Each Chinese or Japanese character counts as a word. */
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{N}])+/gu;
const wordsOf = (text: string): string[] => text.replace(/[\u00ad\u200b]/g, "").match(WORD) ?? [];
const linesOf = (text: string): string[] =>
  text
    .split("\n")
    .map((line) => wordsOf(line).join(" "))
    .filter(Boolean);

/** Code as it is shown: blank lines around it are not, and a no-break space looks like any other. */
const shownCode = (code: string): string => code.replaceAll("\u00a0", " ").replace(/^\s*\n|\n\s*$/g, "");
const withoutLayout = (text: string): string => text.replace(/\s+/g, "");

/** The items of `wanted` that are left once each item of `found` has cancelled one. */
function missing(wanted: string[], found: string[]): string[] {
  const counts = new Map<string, number>();
  for (const item of found) counts.set(item, (counts.get(item) ?? 0) + 1);
  return wanted.filter((item) => {
    const left = counts.get(item) ?? 0;
    counts.set(item, left - 1);
    return left <= 0;
  });
}

export function compare(original: Original, { facts, body }: ExtractedPage): Comparison {
  const tree = parseGfm(withLinks(body));
  const shown = shownText(tree);
  const fences = nodesOf(tree).flatMap((node) => (node.type === "code" ? [node.value] : []));
  const code = original.code.filter(({ text }) => text.trim());
  const flat = withoutLayout(shown);
  const contentWords = wordsOf(original.content);
  const content = contentWords.join("");
  const menuLines = new Set(linesOf(original.navigation));
  const anchors = body.sections.flatMap(({ anchor, ids }) => (anchor ? [anchor, ...ids] : ids));
  return {
    blocks: code.length,
    words: contentWords.length,
    anchors: anchors.length,
    changedBlocks: [
      ...missing(
        code.filter(({ inTable }) => !inTable).map(({ text }) => shownCode(text)),
        fences,
      ),
      // A GFM table holds no fence, so there a block is whole if its text is.
      ...code
        .filter(({ text, inTable }) => inTable && !flat.includes(withoutLayout(text)))
        .map(({ text }) => text),
    ],
    lostWords: missing(contentWords, wordsOf(`${facts.title}\n${shown}`)),
    leakedLines: linesOf(shown).filter(
      (line) => menuLines.has(line) && !content.includes(line.replaceAll(" ", "")),
    ),
    missingAnchors: anchors.filter((id) => !original.ids.has(id)),
  };
}

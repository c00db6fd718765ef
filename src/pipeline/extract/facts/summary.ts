import { characterBoundary } from "../../../core/text.ts";
import { CALLOUT, CODE_BLOCK, ENTRY_LINE, HAS_TEXT, LABEL, MATH } from "../html/marks.ts";
import { weigh } from "../html/measure.ts";
import type { Node } from "../html/node.ts";
import { after, following, plainText } from "../html/walk.ts";
import { PAGE_TOOL } from "../themes/phrases.ts";

const MAX_LENGTH = 300;
/** How many paragraphs are looked at for one that reads as a sentence. */
const MAX_TRIES = 5;
const SENTENCE_END = /[.!?:。！？：]["'”’)]?(?: |$)|[。！？]/;

/** The first paragraph of prose in pruned content: not a box, a byline, or a line of links. */
export function summaryOf(root: Node): string | undefined {
  let fallback: string | undefined;
  let tries = 0;
  for (let node = root.first; node && tries < MAX_TRIES; ) {
    const isParagraph = node.name === "p" || node.traits.paragraph;
    const isAside =
      node.marks & (CALLOUT | ENTRY_LINE | LABEL | CODE_BLOCK | MATH) ||
      /^(?:ul|ol|table|figure)$/.test(node.name) ||
      node.traits.byline;
    if (isParagraph && !isAside && node.marks & HAS_TEXT) {
      const { prose, linked } = weigh(node);
      if (prose > linked / 2 && node.first?.name !== "time" && !isLabel(node)) {
        const text = cut(plainText(node));
        const isSentence = SENTENCE_END.test(text) && text.indexOf(": ") !== text.search(SENTENCE_END);
        if (isSentence && !PAGE_TOOL.test(text)) return text;
        if (!PAGE_TOOL.test(text)) fallback ??= text;
      }
      tries++;
    }
    node = isParagraph || isAside ? after(node, root) : following(node, root);
  }
  return fallback;
}

function isLabel({ first, last }: Node): boolean {
  return first === last && (first?.name === "strong" || first?.name === "b");
}

/** Cuts at a word's end where there is one, and never inside a character. */
function cut(text: string): string {
  if (text.length <= MAX_LENGTH) return text;
  const space = text.lastIndexOf(" ", MAX_LENGTH - 1);
  return `${text.slice(0, space > MAX_LENGTH * 0.8 ? space : characterBoundary(text, MAX_LENGTH - 1))}…`;
}

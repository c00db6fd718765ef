/** Holds a Markdown file of the site against the page that it may belong to. */
import { hasLetterOrDigit } from "../../../core/text.ts";
import { countMissing, holdsMostOf, wordPairs, wordsIn } from "../../../core/word-pairs.ts";
import type { PageBody, PageFacts } from "../../model/page.ts";
import type { OutlineSection } from "../../model/page-store.ts";

/** What was read of the HTML page. */
export interface ShownPage {
  facts: PageFacts;
  markdown: string;
  sections: OutlineSection[];
}

/** Such files often have a line or two for agents at the top. That little does not make them the fuller text. */
const LEAST_GAIN = 0.1;

/** Whether a file, whose text is `source` and which reads as `body`, has the page's title and most of its text. */
export function isTwinOf(page: ShownPage, source: string, body: PageBody): boolean {
  const hasTitle = ` ${wordsIn(source).join(" ")} `.includes(` ${wordsIn(page.facts.title).join(" ")} `);
  return (
    hasLetterOrDigit(page.facts.title) &&
    hasTitle &&
    holdsMostOf(pairsOf(body.markdown), pairsOf(page.markdown))
  );
}

/**
 * Whether the twin holds more of the page than the HTML does. The HTML has the page's true structure, so the twin
 * needs a clear lead, unless the HTML shows that a script is to fill some of it.
 */
export function holdsMore(page: ShownPage, body: PageBody): boolean {
  const [shown, written] = [pairsOf(page.markdown), pairsOf(body.markdown)];
  const gain = countMissing(written, shown) - countMissing(shown, written);
  return gain > (page.facts.unfilled ? 0 : LEAST_GAIN * shown.size);
}

/** Pairs do not reach across blocks, so text that is put between two blocks takes no pair away. */
function pairsOf(markdown: string): Set<string> {
  const blocks = markdown.replace(/^[ >]*`{3,}.*$/gm, "").split("\n\n");
  return new Set(blocks.flatMap((block) => [...wordPairs(block)]));
}

/** The `find` input of the reading tools: only the blocks of a page that hold a text. */
import { type Block, blocksOf } from "../markdown/blocks.ts";
import { shownTextOf } from "../markdown/shown-text.ts";

/** How much of what follows is shown with a heading or a term that matches. Its first block is always shown. */
const MAX_DESCRIPTION_CHARS = 1500;

/** The inputs with which a reading tool starts at some place in a page. */
export interface ReadingPlace {
  url?: string;
  offset: number;
}

/** A block that holds the text, with the blocks that it needs in order to make sense. */
interface Match {
  heading?: Block;
  blocks: Block[];
}

/**
 * The blocks of `markdown` that hold `wanted`, each under its heading and after a comment that says how to read on
 * from it. `placeOf` gives that for an offset in `markdown`.
 */
export function findInPage(
  markdown: string,
  wanted: string,
  placeOf: (offset: number) => ReadingPlace,
): { text: string; matches: number } {
  const matches = matchesIn(blocksOf(markdown), wanted);
  const sourceOf = ({ start, end }: Block): string => markdown.slice(start, end);
  const pieces = matches.map(({ heading, blocks }, index) => {
    const before = matches[index - 1];
    const [first] = blocks as [Block];
    // A comment between two rows would end their table.
    if (first.header && first.header !== first && first.header === before?.blocks.at(-1)?.header)
      return `\n${sourceOf(first)}`;
    const { url, offset } = placeOf(first.start);
    const lines = [
      ...(heading && heading !== first && heading !== before?.heading ? [`\n${sourceOf(heading)}`] : []),
      `\n<!-- ${url ? `url: ${url} ` : ""}offset: ${offset} -->`,
      ...blocks.map((block) => `${block.header && block.header !== block ? "" : "\n"}${sourceOf(block)}`),
    ];
    return `\n${lines.join("\n")}`;
  });
  return { text: pieces.join("").trimStart(), matches: matches.length };
}

function matchesIn(blocks: Block[], wanted: string): Match[] {
  const holdsWanted = testFor(wanted);
  const matches: Match[] = [];
  const shown = new Set<Block | undefined>([undefined]);
  let heading: Block | undefined;
  for (const [index, block] of blocks.entries()) {
    if (block.kind === "heading") heading = block;
    // The line under the title, which names the source, is ours and not the page's.
    const isOurs = index === 1 && block.lines[0]?.startsWith("[Source](");
    if (isOurs || shown.has(block) || !holdsWanted(shownTextOf(block))) continue;
    const description = descriptionOf(blocks, index);
    // An entry is one block with its description. Under any other heading, each block that matches counts.
    const isProse = block.kind === "heading" && !/^#+ `/.test(block.lines[0] ?? "");
    const next = isProse ? description.findIndex((each) => holdsWanted(shownTextOf(each))) : -1;
    const needed = new Set([
      block.item,
      block.header,
      block,
      ...description.slice(0, next < 0 ? undefined : next),
    ]);
    const unseen = [...needed].filter((each): each is Block => !shown.has(each));
    for (const each of unseen) shown.add(each);
    matches.push({ heading, blocks: unseen });
  }
  return matches;
}

/** What follows a heading, or the first line of a list item: an entry is its name and its description. */
function descriptionOf(blocks: Block[], index: number): Block[] {
  const named = blocks[index] as Block;
  if (index === 0 || (named.kind !== "heading" && named.item !== named)) return [];
  const description: Block[] = [];
  for (let at = index + 1; at < blocks.length; at++) {
    const block = blocks[at] as Block;
    const belongs = block.kind !== "heading" && (named.kind === "heading" || block.item === named);
    if (!belongs || (description.length > 0 && block.end - named.end > MAX_DESCRIPTION_CHARS)) break;
    description.push(block);
  }
  return description;
}

/** Any white space matches any other, curly quotes match straight ones, and case counts only if `wanted` has a capital. */
function testFor(wanted: string): (text: string) => boolean {
  const hasCapital = wanted !== wanted.toLowerCase();
  const comparable = (text: string): string =>
    (hasCapital ? text : text.toLowerCase())
      .normalize("NFC")
      .replace(/\s+/g, " ")
      .replace(/[‘’]/g, "'")
      .replace(/[“”]/g, '"');
  const needle = comparable(wanted);
  return (text) => comparable(text).includes(needle);
}

/** Loads what the search dialog is about to need, while the visitor is still typing. Agents never see it. */
import { lettersOf } from "../format/word-lists.ts";
import { readQuery } from "../search/read-query.ts";
import { openIndex, type SearchIndex } from "../search/search-index.ts";
import { completionsOf } from "../search/spelling.ts";
import type { ToolContext } from "./context.ts";
import { groupRanksFor } from "./filters.ts";
import type { InputOf } from "./specs.ts";

/** Shorter words are mostly the starts of longer ones. */
const MIN_OPEN_LENGTH = 3;

/**
 * Looks up the finished words, which the search will need whatever comes next. The last word counts as finished if
 * the site has it. The start of a word would cost files that the next key makes useless.
 */
export async function readAhead(
  input: InputOf<"search_documentation">,
  context: ToolContext,
): Promise<object> {
  const { snapshot, searchCode } = context;
  const { index: layout } = snapshot.manifest;
  if (!layout) return {};
  const index = openIndex(snapshot, layout);
  const { query: text, limit } = input;
  const open = /[\p{L}\p{M}\p{N}_]*$/u.exec(text)?.[0] ?? "";
  if (open === "" || (await isListed(open, index)))
    await readQuery(index, { text, limit, groupRanks: groupRanksFor(input, context) }, searchCode);
  return {};
}

async function isListed(word: string, index: SearchIndex): Promise<boolean> {
  const letters = lettersOf(word);
  if (letters.length < MIN_OPEN_LENGTH) return false;
  return (await completionsOf(letters.slice(0, -1), index)).some((each) => lettersOf(each) === letters);
}

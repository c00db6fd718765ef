import { decodePath } from "../../core/paths.ts";
import type { PageFinder } from "../plan/page-finder.ts";
import type { ReadPage } from "../work/read-page.ts";
import type { Spool } from "../work/spool.ts";
import type { Lexicon } from "./vocabulary.ts";

/** A link into a page: where it leads there, and its text as `lexicon` numbers words. */
export interface InboundLink {
  id: string;
  words: number[];
  lexicon: Lexicon;
}

/** Past this many, further links into a page tell nothing new. */
const MAX_LINKS_PER_PAGE = 2000;

/** The links between pages, by the file that they lead to. How others name a section often is how people ask for it. */
export function inboundLinks(
  sources: ReadPage[],
  finder: PageFinder,
  spool: Spool,
  lexiconFor: (source: ReadPage, targetFile: string) => Lexicon | undefined,
): Map<string, InboundLink[]> {
  const inbound = new Map<string, InboundLink[]>();
  for (const source of sources) {
    const fileOf = finder.from(source);
    for (const { href, words } of spool.get(source.links)) {
      const file = fileOf(href);
      const lexicon = file === undefined || file === source.file ? undefined : lexiconFor(source, file);
      if (file === undefined || !lexicon) continue;
      const links = inbound.get(file) ?? [];
      inbound.set(file, links);
      const hash = href.indexOf("#");
      const id = hash < 0 ? "" : decodePath(href.slice(hash + 1));
      if (links.length < MAX_LINKS_PER_PAGE) links.push({ id, words, lexicon });
    }
  }
  return inbound;
}

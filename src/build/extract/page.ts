import { readPostSigns } from "../blog/signs.ts";
import { parseHtml } from "../html/parse.ts";
import { decodePage } from "../html/text.ts";
import { renderMarkdown } from "../markdown/render.ts";
import { findContent } from "./content.ts";
import { readHead, readMeta } from "./head.ts";
import { dropIgnored, findIgnored } from "./ignored.ts";
import { menuLinks, nextPage } from "./navigation.ts";
import { dropPrivateQuotes } from "./private-links.ts";
import { prune } from "./prune.ts";
import { readRoleSigns, roleOf } from "./role.ts";
import { gatherReadings } from "./ruby.ts";
import { summaryOf } from "./summary.ts";
import { unfoldTabs } from "./tabs.ts";
import { takeTitle } from "./title.ts";
import type { ExtractedPage, ExtractOptions, PageFacts } from "./types.ts";

/**
 * Reads one page: its facts, sections and Markdown, from one parse. `file` is its posix path in the site.
 * Throws if its elements are nested too deep.
 */
export function extractPage(bytes: Buffer, file: string, options: ExtractOptions): ExtractedPage {
  const document = parseHtml(decodePage(bytes), {
    menus: !options.withNavigation && !options.content,
    tokens: !options.content && !options.ignore,
  });

  // Whatever reads the page as it was written comes first, as everything after it changes the tree.
  const meta = readMeta(document);
  const head = readHead(document, meta);
  const signs = readRoleSigns(document, meta);
  const next = nextPage(document);
  const navigation = options.withNavigation ? menuLinks(document) : [];

  const ignored = findIgnored(document, options.ignore);
  const content = findContent(document, options.content, head.documentTitle);
  const { root, by } = content;
  const post = readPostSigns(document, meta, head, root);
  dropIgnored(ignored, content);
  unfoldTabs(document);
  gatherReadings(document);
  if (options.privatePage) dropPrivateQuotes(root, head, options.privatePage);
  prune(root, { fileName: file.slice(file.lastIndexOf("/") + 1), framed: root === document.body });
  const title = takeTitle(root, document, head);

  const facts: PageFacts = {
    role: roleOf(file, title, root, signs),
    title,
    summary: summaryOf(root),
    contentMissed: Boolean(options.content) && by !== "option",
    next,
    navigation,
    post,
    ...head,
  };
  const body = renderMarkdown(root, title, document.targets);
  // The copy drops absent fields, and shares no string with the page's source, which it would keep in memory.
  return { facts: JSON.parse(JSON.stringify(facts)), body };
}

/** The steps between a page's text and its pruned content. Reading a page and surveying it both take them. */
import type { ExtractOptions } from "../model/page.ts";
import { dropBreadcrumbs } from "./drop/breadcrumb.ts";
import { dropFilters } from "./drop/controls.ts";
import { parentsOfMarkedLinks } from "./drop/menus.ts";
import { type HeadFacts, type Meta, readHead, readMeta } from "./facts/head.ts";
import type { Unfilled } from "./facts/unfilled.ts";
import { type Content, findContent } from "./find/content.ts";
import { dropIgnored, findIgnored } from "./find/ignored.ts";
import type { Document } from "./html/document.ts";
import type { Node } from "./html/node.ts";
import { parseHtml } from "./html/parse.ts";
import { RuleLog } from "./html/rule-log.ts";
import { listAnchoredRows } from "./normalise/anchored-rows.ts";
import { restoreTables } from "./normalise/div-tables.ts";
import { decodeAddresses, placeStreamedText } from "./normalise/late-text.ts";
import { gatherReadings } from "./normalise/ruby.ts";
import { showPopovers } from "./normalise/stand-ins.ts";
import { unfoldTabs } from "./normalise/tabs.ts";
import { prune } from "./prune.ts";

/** A page as it was written, and where its content is. */
export interface OpenedPage {
  file: string;
  document: Document;
  meta: Meta;
  head: HeadFacts;
  content: Content;
  ignored: Set<Node>;
}

export function openPage(html: string, file: string, options: ExtractOptions, isDrawn = false): OpenedPage {
  const omissions = {
    menus: !options.withNavigation && !options.content,
    tokens: !options.content && !options.ignore,
  };
  const document = parseHtml(html, omissions, new RuleLog(options.explains));
  placeStreamedText(document);
  decodeAddresses(document);
  const meta = readMeta(document);
  const head = readHead(document, meta);
  const ignored = findIgnored(document, options.ignore);
  const content: Content = isDrawn
    ? { root: document.body, by: "drawn" }
    : findContent(document, options.content, head.documentTitle);
  return { file, document, meta, head, content, ignored };
}

/**
 * Drops what is not content from `root`, and gives the rest the shapes that the writer knows. This changes the
 * tree, so whatever reads the page as it was written comes before it. Gives the places that a script is to fill.
 */
export function prepare(page: OpenedPage, root = page.content.root): Unfilled | undefined {
  const { file, document, content, ignored } = page;
  const hasTheme = content.by !== "drawn";
  dropIgnored(ignored, content, document.log);
  restoreTables(document);
  listAnchoredRows(document);
  unfoldTabs(document);
  gatherReadings(document);
  showPopovers(document);
  if (hasTheme) dropFilters(root, document);
  const framed = content.root === document.body;
  const unfilled = prune(root, {
    document,
    file,
    framed,
    hasTheme,
    withMarkedLinks: parentsOfMarkedLinks(document),
  });
  if (!hasTheme) return undefined;
  dropBreadcrumbs(content.root, document, file);
  return unfilled;
}

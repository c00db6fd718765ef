import { FOLDER_PAGE } from "../../core/paths.ts";
import { hasLetterOrDigit } from "../../core/text.ts";
import type { ExtractedPage, ExtractOptions, PageFacts } from "../model/page.ts";
import { decodePage } from "../plumbing/text.ts";
import { byProductOf } from "./content/by-products.ts";
import { findContent } from "./content/content.ts";
import { restoreTables } from "./content/div-tables.ts";
import { firstValue, readHead, readMeta } from "./content/head.ts";
import { dropIgnored, findIgnored } from "./content/ignored.ts";
import { isMountPoint } from "./content/mount-point.ts";
import { nextPage, readMenus } from "./content/navigation.ts";
import { prune } from "./content/prune.ts";
import { readRoleSigns, roleOf } from "./content/role.ts";
import { gatherReadings } from "./content/ruby.ts";
import { summaryOf } from "./content/summary.ts";
import { unfoldTabs } from "./content/tabs.ts";
import { takeTitle } from "./content/title.ts";
import { formatOf } from "./formats/table.ts";
import { parseHtml } from "./html/parse.ts";
import { renderMarkdown } from "./markdown/render.ts";
import { readPostSigns } from "./posts/signs.ts";
import { dropTemplate } from "./template/drop.ts";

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
  const menus = options.withNavigation ? readMenus(document, head.documentTitle) : { navigation: [] };
  const format = formatOf(document);

  const ignored = findIgnored(document, options.ignore);
  const content = findContent(document, options.content, head.documentTitle);
  const { root, by } = content;
  const post = readPostSigns(document, meta, head, root);
  const isEmpty = isMountPoint(document, root);
  dropIgnored(ignored, content);
  restoreTables(document);
  unfoldTabs(document);
  gatherReadings(document);
  prune(root, { document, fileName: file.slice(file.lastIndexOf("/") + 1), framed: root === document.body });
  const { template } = options;
  const droppedTemplate = template && !content.isChosen ? dropTemplate(root, template) : undefined;
  const title = takeTitle(root, document, {
    documentTitle: head.documentTitle,
    // On a front page, the site's name is the title.
    siteName: head.siteName ?? (FOLDER_PAGE.test(file) ? undefined : template?.siteName),
    falseTitle: template?.falseTitle,
  });

  const role = roleOf(file, title, root, signs);
  const generator = firstValue(meta, ["generator"]) ?? "";
  const byProduct = byProductOf(root, { file, title, documentTitle: head.documentTitle, generator });
  const summary = summaryOf(root);
  const body = renderMarkdown(root, title, document.targets);
  const facts: PageFacts = {
    role,
    redirect: role === "redirect" ? (signs.redirect ?? head.canonical) : undefined,
    title,
    summary,
    droppedTemplate,
    byProduct,
    isMountPoint: isEmpty || undefined,
    hasText: body.sections.length > 1 || hasLetterOrDigit(body.sections[0]?.text ?? ""),
    contentMissed: Boolean(options.content) && by !== "option",
    next,
    format,
    ...menus,
    post,
    ...head,
  };
  return { facts, body };
}

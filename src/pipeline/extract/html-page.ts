import { FOLDER_PAGE } from "../../core/paths.ts";
import { hasLetterOrDigit } from "../../core/text.ts";
import type { ExtractedPage, ExtractOptions, PageBody, PageFacts } from "../model/page.ts";
import { decodePage } from "../plumbing/text.ts";
import { dropPager } from "./drop/pager.ts";
import { byProductOf } from "./facts/by-products.ts";
import { firstValue } from "./facts/head.ts";
import { isMountPoint } from "./facts/mount-point.ts";
import { linksOfMenus, nextPage, readMenus } from "./facts/navigation.ts";
import { readRoleSigns, roleOf } from "./facts/role.ts";
import { rowPlaceOf } from "./facts/row-place.ts";
import { summaryOf } from "./facts/summary.ts";
import { takeDrawnTitle, takeTitle } from "./find/title.ts";
import { formatOf } from "./formats/table.ts";
import { childElements } from "./html/walk.ts";
import { renderMarkdown } from "./markdown/render.ts";
import { MarkedText } from "./owner-marks/marked-text.ts";
import { readPageMarks } from "./owner-marks/page-marks.ts";
import { markedTitleOf } from "./owner-marks/title.ts";
import { readPostSigns } from "./posts/signs.ts";
import { openPage, prepare } from "./prepare.ts";
import { readingOf } from "./reading.ts";
import { dropClosingLinks, dropTemplate } from "./template/drop.ts";

/**
 * Reads one page: its facts, sections and Markdown, from one parse. `file` is its posix path in the site.
 * Throws if its elements are nested too deep.
 */
export function extractPage(bytes: Buffer, file: string, options: ExtractOptions): ExtractedPage {
  const page = openPage(decodePage(bytes), file, options);
  const { document, meta, head, content } = page;
  const { root, by } = content;
  const signs = readRoleSigns(document, meta);
  const next = nextPage(document);
  const menus = options.withNavigation ? readMenus(document, head.documentTitle) : { navigation: [] };
  const format = formatOf(document);
  const post = readPostSigns(document, meta, head, root);
  const isEmpty = isMountPoint(document, root);
  const stated = readPageMarks(document, page.ignored, options.ignore);
  const markedText = MarkedText.of(document, content, page.ignored);

  const unfilled = prepare(page);
  const { template } = options;
  // The survey keeps the pagers, as the site's is learnt from them.
  const hadPager = dropPager(root, document, file);
  const learnt = content.isChosen ? undefined : template;
  const droppedTemplate = learnt && dropTemplate(root, learnt, file, document.log);
  if (learnt?.pagerPlace && !hadPager) dropClosingLinks(root, learnt.pagerPlace, document.log);
  const found = takeTitle(root, document, {
    documentTitle: head.documentTitle,
    // On a front page, the site's name is the title.
    siteName: head.siteName ?? (FOLDER_PAGE.test(file) ? undefined : template?.siteName),
    falseTitle: template?.falseTitle,
  });

  const role = roleOf(file, found.text, root, signs);
  const generator = firstValue(meta, ["generator"]) ?? "";
  const byProduct = byProductOf(root, {
    file,
    title: found.text,
    documentTitle: head.documentTitle,
    generator,
  });
  const summary = summaryOf(root);
  const title = markedTitleOf(stated, found, root);
  const body = renderMarkdown(root, title, document, markedText?.sectionOf);
  const facts: PageFacts = {
    role,
    redirect: role === "redirect" ? (signs.redirect ?? head.canonical) : undefined,
    title,
    rowPlace: isEmpty || format ? undefined : rowPlaceOf(document, found.node, root),
    summary,
    droppedTemplate,
    byProduct,
    isMountPoint: isEmpty || undefined,
    unfilled,
    hasText: hasText(body),
    contentMissed: Boolean(options.content) && by !== "option",
    next,
    format,
    ...menus,
    post,
    marks: stated.marks,
    ...head,
  };
  markedText?.addTo(body.sections);
  return { facts, body, reading: readingOf(page, found) };
}

/**
 * Reads HTML that one of our own readers drew. It has no theme, so its whole body is content, whatever that looks
 * like or is called. Only a `<nav>` directly in the body is not: it gives the page's `navigation`.
 */
export function extractDrawn(
  html: string,
  file: string,
  { ignore, explains }: Pick<ExtractOptions, "ignore" | "explains">,
): ExtractedPage {
  const page = openPage(html, file, { ignore, explains, withNavigation: true }, true);
  const { document, head } = page;
  const navs = childElements(document.body).filter(({ name }) => name === "nav");
  const menus = linksOfMenus(navs, head.documentTitle);
  for (const nav of navs) document.log.drop(nav, "menu");

  prepare(page);
  const found = takeDrawnTitle(document, head.documentTitle);
  const title = found.text;
  const summary = summaryOf(document.body);
  const body = renderMarkdown(document.body, title, document);
  return {
    facts: {
      role: "content",
      title,
      summary,
      hasText: hasText(body),
      contentMissed: false,
      ...menus,
      ...head,
    },
    body,
    reading: readingOf(page, found),
  };
}

function hasText({ sections }: PageBody): boolean {
  return sections.length > 1 || hasLetterOrDigit(sections[0]?.text ?? "");
}

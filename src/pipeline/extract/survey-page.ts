import { languageOf } from "../../core/language.ts";
import type { ExtractOptions } from "../model/page.ts";
import { decodePage } from "../plumbing/text.ts";
import { byProductOf } from "./content/by-products.ts";
import { findContent } from "./content/content.ts";
import { restoreTables } from "./content/div-tables.ts";
import { firstValue, readHead, readMeta } from "./content/head.ts";
import { dropIgnored, findIgnored } from "./content/ignored.ts";
import { prune } from "./content/prune.ts";
import { readRoleSigns, roleOf } from "./content/role.ts";
import { takeTitle } from "./content/title.ts";
import { parseHtml } from "./html/parse.ts";
import { type PageSurvey, surveyParts } from "./template/survey.ts";

/**
 * What a page shows once the rules that hold on any site have dropped what they can. Gives `undefined` for a page
 * that says nothing about the template: a private one, a redirect stub, a source listing and the like.
 */
export function surveyPage(bytes: Buffer, file: string, options: ExtractOptions): PageSurvey | undefined {
  const document = parseHtml(decodePage(bytes), {
    menus: !options.content,
    tokens: !options.content && !options.ignore,
  });
  const meta = readMeta(document);
  const head = readHead(document, meta);
  if (head.draft || (head.noindex && !head.searchable)) return undefined;
  const signs = readRoleSigns(document, meta);
  const ignored = findIgnored(document, options.ignore);
  const content = findContent(document, options.content, head.documentTitle);
  const { root, by, isChosen = false } = content;
  dropIgnored(ignored, content);
  restoreTables(document);

  // A guess at the content may fail on another page, so then the whole body is looked at.
  const isMarked = by !== "guess" && by !== "body";
  const surveyed = isMarked ? root : document.body;
  prune(surveyed, { document, fileName: file.slice(file.lastIndexOf("/") + 1), framed: by === "body" });
  const parts = surveyParts(surveyed, root);
  const title = takeTitle(root, document, head);
  const { documentTitle } = head;
  const names = { file, title, documentTitle, generator: firstValue(meta, ["generator"]) ?? "" };
  if (roleOf(file, title, root, signs) !== "content" || byProductOf(root, names) || parts.length === 0)
    return undefined;
  return { file, lang: languageOf(head.lang ?? ""), title, documentTitle, isMarked, isChosen, parts };
}

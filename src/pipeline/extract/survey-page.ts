import { languageOf } from "../../core/language.ts";
import type { ExtractOptions } from "../model/page.ts";
import { decodePage } from "../plumbing/text.ts";
import { byProductOf } from "./facts/by-products.ts";
import { firstValue } from "./facts/head.ts";
import { readRoleSigns, roleOf } from "./facts/role.ts";
import { takeTitle } from "./find/title.ts";
import { openPage, prepare } from "./prepare.ts";
import { type PageSurvey, surveyParts } from "./template/survey.ts";

/**
 * What a page shows once the rules that hold on any site have dropped what they can. Gives `undefined` for a page
 * that says nothing about the template: a private one, a redirect stub, a source listing and the like.
 */
export function surveyPage(bytes: Buffer, file: string, options: ExtractOptions): PageSurvey | undefined {
  const page = openPage(decodePage(bytes), file, options);
  const { document, meta, head } = page;
  if (head.draft || (head.noindex && !head.searchable)) return undefined;
  const signs = readRoleSigns(document, meta);
  const { root, by, isChosen = false } = page.content;

  // A guess at the content may fail on another page, so then the whole body is looked at.
  const isMarked = by !== "guess" && by !== "body";
  const surveyed = isMarked ? root : document.body;
  prepare(page, surveyed);
  const parts = surveyParts(surveyed, root);
  const title = takeTitle(root, document, head).text;
  const { documentTitle } = head;
  const names = { file, title, documentTitle, generator: firstValue(meta, ["generator"]) ?? "" };
  if (roleOf(file, title, root, signs) !== "content" || byProductOf(root, names) || parts.length === 0)
    return undefined;
  return { file, lang: languageOf(head.lang ?? ""), title, documentTitle, isMarked, isChosen, parts };
}

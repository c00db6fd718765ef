/** What a page's path hints at. No hint decides anything by itself. */

import { FOLDER_PAGE, pageKey } from "../../../core/paths.ts";
import { sitePathOf } from "../../model/links.ts";
import { LABEL_FOLDER } from "../../model/post.ts";

const LANGUAGE = "(?:[a-z]{2}(?:[-_](?:[a-z]{2,4}|\\d{3}))?(?:/|$))?";
const HOME = new RegExp(`^${LANGUAGE}$`, "i");
const PLAIN_PAGE = new RegExp(
  `^${LANGUAGE}(?:pages?/)?(?:about(?:-?me|-?us)?|contact|cv|resume|now|uses|links?|friends|blogroll|projects|talks|colophon|privacy(?:-policy)?|terms|imprint|impressum|legal|license|subscribe|newsletter|guestbook|search|关于|友链)$`,
  "i",
);
const ARCHIVE = /(?:^|\/)(?:archives?|(?:19|20)\d\d(?:\/\d\d?){0,2}|page[-/]?\d+|index\d+)$/i;
const BLOG_FOLDER = /(?:^|\/)(?:blogs?|_?posts?|news|articles?|journal|(?:19|20)\d\d\/\d\d)\/./i;
const DOCS_FOLDER = /(?:^|\/)(?:docs?|documentation|manual|reference)\//i;

/** A page's path without `index.html` or its extension. */
export function pathKeyOf(file: string): string {
  return pageKey(sitePathOf(file));
}

/** The top of the site, or of one of its languages. */
export function isFrontPage(file: string): boolean {
  return HOME.test(pathKeyOf(file)) && FOLDER_PAGE.test(file);
}

/** Named like a page that a blog has beside its posts, such as About. */
export function isNamedAsPlainPage(file: string): boolean {
  return PLAIN_PAGE.test(pathKeyOf(file));
}

function isUnderLabel(file: string): boolean {
  return LABEL_FOLDER.test(pathKeyOf(file));
}

/** Named like a tag's page, an archive or a later page of a list. */
export function isNamedAsListing(file: string): boolean {
  return isUnderLabel(file) || ARCHIVE.test(pathKeyOf(file));
}

/** Like `posts/2/`, which is a list's second page on some sites and a post on others. */
export function isNumbered(file: string): boolean {
  return /(?:^|\/)\d\d?$/.test(pathKeyOf(file));
}

export function isInBlogFolder(file: string): boolean {
  return BLOG_FOLDER.test(pathKeyOf(file));
}

export function isInDocsFolder(file: string): boolean {
  return DOCS_FOLDER.test(file) && !isInBlogFolder(file);
}

/** The keys of the folders above a page, the nearest first. */
export function foldersAbove(file: string): string[] {
  const segments = pathKeyOf(file).split("/");
  return segments.map((_, index) => segments.slice(0, -1 - index).join("/"));
}

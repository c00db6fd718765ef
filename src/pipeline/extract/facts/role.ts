import { FOLDER_PAGE } from "../../../core/paths.ts";
import type { PageRole } from "../../model/page.ts";
import { isVersionName } from "../../model/version-names.ts";
import type { Document } from "../html/document.ts";
import { isLink, type Weight, weigh } from "../html/measure.ts";
import type { Node } from "../html/node.ts";
import { refreshOf } from "../html/refresh.ts";
import { findOutermost, plainText, rawText } from "../html/walk.ts";
import { idHas } from "../themes/traits.ts";
import type { Meta } from "./head.ts";

/** A page with fewer characters of prose than this says little of its own. */
const LITTLE_PROSE = 400;
/** An index has a link for each term, and so at most this many characters of prose for each link. */
const PROSE_PER_TERM = 100;
/** A page that stays longer than this many seconds before it moves on is meant to be read. */
const MAX_REDIRECT_DELAY = 10;

/** The first address in quotes that a script sends the browser to. */
const SCRIPT_TARGET = /\blocation(?:\.\w+)?\s*[=(]\s*["'`]([^"'`]+)/;
const SCRIPT_REDIRECT = /\blocation(?:\.href)?\s*=[^=]|\blocation\.(?:replace|assign)\s*\(/;
/** Next.js exports a call of `redirect()` as an empty page, with the address somewhere in the data for its scripts. */
const NEXT_REDIRECT = /NEXT_REDIRECT;\w+;([^;"\\]+);/;
/** Where hosts look for the error page: at the top, or in a language's folder. Each version has a top of its own. */
const NOT_FOUND_FILE =
  /^(?:[a-z]{2}(?:[-_](?:[a-z]{2,4}|\d{3}))?\/)?(?:404|_?not[-_]?found)(?:\/index)?\.html?$/i;
const NOT_FOUND_TITLE = /^(?:(?:error )?404[ :|–—-]*)?page not found[.!]?$/i;
const SEARCH_FILE = /(?:^|\/)search(?:\/index)?\.html?$/i;
const INDEX_FILE = /(?:^|[/-])(?:(?:gen|mod|book|the)index[^/]*|index-(?:all|\d+)|ix\d+)\.html?$/i;
const INDEX_TITLE = /\bindex\b|索引/i;
/** An index has a bar of at least this many links to its letters. */
const FEWEST_LETTERS = 8;

/** What tells a page's role and is gone once the content is pruned. */
export interface RoleSigns {
  refreshes: boolean;
  scriptRedirects: boolean;
  /** Where either of them leads. */
  redirect?: string;
  /** Whether a box of the page is named as such. Few pages need the answer. */
  has(trait: "searchResults" | "wordIndex"): boolean;
}

export function readRoleSigns(document: Document, meta: Meta): RoleSigns {
  const refresh = refreshOf(meta.get("refresh")?.[0] ?? "");
  const script = document.named("script").map(rawText).find(isRedirectScript);
  const exported = document.html.id === "__next_error__" ? document.named("script").map(rawText).join() : "";
  const moved = NEXT_REDIRECT.exec(exported)?.[1];
  return {
    refreshes: refresh !== undefined && refresh.seconds <= MAX_REDIRECT_DELAY,
    scriptRedirects: script !== undefined || moved !== undefined,
    redirect: refresh?.url ?? moved ?? SCRIPT_TARGET.exec(script ?? "")?.[1],
    has: (trait) =>
      [...document.named("div"), ...document.named("table")].some(
        ({ traits, id }) => traits[trait] || idHas(id, trait),
      ),
  };
}

function isRedirectScript(script: string): boolean {
  return script.length < 1000 && SCRIPT_REDIRECT.test(script) && !/click|change|submit|key/.test(script);
}

/** Why a page exists. Its name counts only together with what it holds. */
export function roleOf(file: string, title: string, root: Node, signs: RoleSigns): PageRole {
  let weight: Weight | undefined;
  const weighed = (): Weight => {
    weight ??= weigh(root);
    return weight;
  };
  const isBare = (): boolean => weighed().prose < LITTLE_PROSE;
  const isIndex = (): boolean => weighed().links * PROSE_PER_TERM > weighed().prose;

  if (signs.refreshes && isBare()) return "redirect";
  if (signs.scriptRedirects && isBare() && weighed().links < 2) {
    if (weighed().prose === 0 || /redirect|moved/i.test(title + rawText(root))) return "redirect";
  }
  if (isNamedAsErrorPage(file) && (isBare() || /^\W*404\W*$|not found/i.test(title))) return "not-found";
  if (NOT_FOUND_TITLE.test(title) && isBare()) return "not-found";
  const isSearch = SEARCH_FILE.test(file);
  // Hand-written front pages use the same class names, and the "index" of `a/index.html` tells nothing.
  const isCalledIndex = /index/i.test(file.replace(FOLDER_PAGE, "")) || INDEX_TITLE.test(title);
  if (isCalledIndex && signs.has("wordIndex") && isIndex()) return "generated";
  // A search box may be on any page; a search page has little else.
  if ((isSearch || !title || /^search\b/i.test(title)) && signs.has("searchResults") && isBare())
    return "generated";
  if (isSearch && weighed().prose + weighed().linked === 0) return "generated";
  if (!INDEX_TITLE.test(title) || !isIndex()) return "content";
  return (INDEX_FILE.test(file) && weighed().links > FEWEST_LETTERS) || hasLetterBar(root)
    ? "generated"
    : "content";
}

function isNamedAsErrorPage(file: string): boolean {
  if (!/404|found/i.test(file)) return false;
  const names = file.split("/");
  return NOT_FOUND_FILE.test(names.slice(names.slice(0, -1).findLastIndex(isVersionName) + 1).join("/"));
}

function hasLetterBar(root: Node): boolean {
  const letters = findOutermost(root, isLink)
    .map(plainText)
    .filter((text) => /^\p{L}$/u.test(text));
  return new Set(letters).size >= FEWEST_LETTERS;
}

import type { Node } from "../html/node.ts";
import type { Document } from "../html/parse.ts";
import { closest, rawText } from "../html/walk.ts";
import type { Meta } from "./head.ts";
import { type Weight, weigh } from "./measure.ts";
import { GENERATED, traitsOf } from "./rules.ts";
import type { PageRole } from "./types.ts";

/** A page with fewer characters of prose than this says little of its own. */
const LITTLE_PROSE = 400;
/** An index has a link for each term, and so at most this many characters of prose for each link. */
const PROSE_PER_TERM = 100;
/** A page that stays longer than this many seconds before it moves on is meant to be read. */
const MAX_REDIRECT_DELAY = 10;

const REFRESH = /^(\d*)(?:\.\d*)?[;, ]+[^;, ]/;
const SCRIPT_REDIRECT = /\blocation(?:\.href)?\s*=[^=]|\blocation\.(?:replace|assign)\s*\(/;
/** Where hosts look for the error page: at the top, or in a language's folder. */
const NOT_FOUND_FILE = /^(?:[a-z]{2}(?:[-_][a-z]{2,4})?\/)?(?:404|_?not[-_]?found)(?:\/index)?\.html?$/i;
const NOT_FOUND_TITLE = /^(?:(?:error )?404[ :|–—-]*)?page not found[.!]?$/i;
const SEARCH_FILE = /(?:^|\/)search(?:\/index)?\.html?$/i;
const INDEX_FILE =
  /(?:^|[/_-])(?:(?:gen|mod|book|the)index[\w-]*|index-(?:all|\d+)|ix\d+)\.html?$|[\w][_-]index\.html?$/i;

/** What tells a page's role and is gone once the content is pruned. */
export interface Signs {
  refreshes: boolean;
  scriptRedirects: boolean;
  hasGeneratedPart: boolean;
}

export function readSigns({ elements }: Document, meta: Meta, root: Node): Signs {
  const delay = REFRESH.exec(meta.get("refresh")?.[0] ?? "")?.[1];
  const isGenerated = (node: Node): boolean =>
    (node.name === "div" || node.name === "table") &&
    ((traitsOf(node.className) | traitsOf(node.id)) & GENERATED) !== 0 &&
    closest(node, (outer) => outer === root || outer.name === "header" || outer.name === "nav") === root;
  return {
    refreshes: delay !== undefined && Number(delay) <= MAX_REDIRECT_DELAY,
    scriptRedirects: elements.some((node) => node.name === "script" && isRedirectScript(rawText(node))),
    hasGeneratedPart: elements.some(isGenerated),
  };
}

function isRedirectScript(script: string): boolean {
  return script.length < 1000 && SCRIPT_REDIRECT.test(script) && !/click|change|submit|key/.test(script);
}

/** Why a page exists. Its name counts only together with what it holds. */
export function roleOf(file: string, title: string, root: Node, signs: Signs): PageRole {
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
  if (NOT_FOUND_FILE.test(file) && (isBare() || /^\W*404\W*$|not found/i.test(title))) return "not-found";
  if (NOT_FOUND_TITLE.test(title) && isBare()) return "not-found";
  const isSearch = SEARCH_FILE.test(file);
  if (signs.hasGeneratedPart && (isSearch ? isBare() : isIndex() || weighed().prose === 0))
    return "generated";
  if (isSearch && weighed().prose + weighed().linked === 0) return "generated";
  if (INDEX_FILE.test(file) && /index|索引/i.test(title) && weighed().links >= 20 && isIndex())
    return "generated";
  return "content";
}

import type { Node } from "../html/node.ts";
import type { Document } from "../html/parse.ts";
import { BLOCK } from "../html/tags.ts";
import { rawText } from "../html/walk.ts";
import type { Meta } from "./head.ts";
import { weigh } from "./measure.ts";
import { GENERATED, traitsOf } from "./rules.ts";
import type { PageRole } from "./types.ts";

/** A page with no more prose than this says nothing of its own. */
const FEW_WORDS = 400;
/** A page that stays longer than this many seconds before it moves on is meant to be read. */
const MAX_REDIRECT_DELAY = 10;

const REFRESH = /^(\d*)[\d.]*\s*[;, ]\s*\S/;
const SCRIPT_REDIRECT = /\blocation(?:\.href)?\s*=[^=]|\blocation\.(?:replace|assign)\s*\(/;
const NOT_FOUND_FILE = /(?:^|\/)(?:404|not[-_]?found)(?:\/index)?\.html?$/i;
const NOT_FOUND_TITLE = /^(?:(?:error )?404\W*)?(?:(?:page|file) not found)?\W*$/i;
const SEARCH_FILE = /(?:^|\/)search(?:\/index)?\.html?$/i;
const INDEX_FILE =
  /(?:^|\/)(?:(?:gen|mod|book|the|py-mod|[\w-]+-)index[\w-]*|index-(?:all|\d+)|ix\d+)\.html?$/i;

/** What tells a page's role and is gone once the content is pruned. */
export interface Signs {
  refreshes: boolean;
  scriptRedirects: boolean;
  hasGeneratedPart: boolean;
}

export function readSigns({ elements }: Document, meta: Meta, root: Node): Signs {
  const delay = REFRESH.exec(meta.get("refresh")?.[0] ?? "")?.[1];
  const isGenerated = (node: Node): boolean =>
    node.is(BLOCK) &&
    ((traitsOf(node.className) | (node.name === "div" ? traitsOf(node.id) : 0)) & GENERATED) !== 0 &&
    isInside(node, root);
  return {
    refreshes: delay !== undefined && Number(delay) <= MAX_REDIRECT_DELAY,
    scriptRedirects: elements.some((node) => node.name === "script" && isRedirectScript(rawText(node))),
    hasGeneratedPart: elements.some(isGenerated),
  };
}

function isInside(node: Node, root: Node): boolean {
  for (let outer: Node | undefined = node; outer; outer = outer.parent) if (outer === root) return true;
  return false;
}

function isRedirectScript(script: string): boolean {
  return (
    script.length < 1000 &&
    SCRIPT_REDIRECT.test(script) &&
    !/addEventListener|onclick|function\s+\w/.test(script)
  );
}

/** Why a page exists. Its name counts only together with its lack of prose. */
export function roleOf(file: string, title: string, root: Node, signs: Signs): PageRole {
  const isSuspect =
    signs.refreshes || signs.scriptRedirects || signs.hasGeneratedPart || NOT_FOUND_TITLE.test(title);
  if (!isSuspect && ![NOT_FOUND_FILE, SEARCH_FILE, INDEX_FILE].some((name) => name.test(file)))
    return "content";
  const { prose, linked, links } = weigh(root);
  const isBare = prose < FEW_WORDS;
  if (signs.refreshes && isBare) return "redirect";
  if (
    signs.scriptRedirects &&
    links < 2 &&
    (prose === 0 || (isBare && /redirect|moved/i.test(title + rawText(root))))
  )
    return "redirect";
  if (isBare && (/^404\.html?$/i.test(file) || (title && NOT_FOUND_TITLE.test(title)))) return "not-found";
  if (isBare && NOT_FOUND_FILE.test(file) && (prose === 0 || /404|not found/i.test(title)) && links < 5)
    return "not-found";
  if (signs.hasGeneratedPart && (isBare || links * 100 > prose)) return "generated";
  if (SEARCH_FILE.test(file) && prose + linked === 0) return "generated";
  return INDEX_FILE.test(file) && links >= 20 && links * 100 > prose && /index|索引/i.test(title)
    ? "generated"
    : "content";
}

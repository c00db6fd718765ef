/**
 * Tells which files an earlier build wrote, and which pages their text came from. It goes by what the files say, so
 * it also works for a file that was edited, for a compressed copy, and after the ledger is lost.
 */
import { pageKey } from "../../../core/paths.ts";

export interface FileKind {
  /** Matches a path from the root of the site that the file was written for. That site may lie inside this one. */
  name: RegExp;
  /** Whether a file of that name is one that sitehand wrote. */
  isMarked(text: string, path: string): boolean;
  /** Finds the address of each page that the file has text from. */
  pageLinks?: RegExp;
  /** Finds the titles of pages that the file names without a link. */
  pageTitles?: RegExp;
  /** Finds the site's title and description, which come from the home page. */
  identity?: RegExp;
  /** Set if the file joins the whole text of many pages. */
  joinsPages?: true;
}

const SOURCE_LINE = /^> \[Source\]\(([^)\s]+)\)( \S+ Index of all pages: |\s*$)/m;
const FULL_TEXT_SOURCE = /^> \[Source\]\(([^)\s]+)\) \S+ Index of all pages: /gm;
const INDEX_ENTRY = /^[-*] +\[.*?(?<!\\)\]\(([^)\s]+)\)/gm;
const PART_BOUNDS = /: Index of \d+ pages.*; from “(.*)” to “(.*)”/g;
const PREAMBLE = /^# (.*)\s+> (?:The pages of .*, as Markdown\.|(.*))/;
const SKILL_PURPOSE = /Finds and reads the pages of (.*?)\. Use it .*? current text\.(.*)/;
const CATALOG_IDENTITY = /"displayName": "(.*)"(?:[^}]*}[^}]*?"description": "(?!Finds and reads)(.*)")?/;

export const TWIN: FileKind = {
  name: /^(?!\.).*\.md$/,
  // Owners write "Source" links too, but theirs do not lead to the page beside the file.
  isMarked(text, path) {
    const [, link, rest = ""] = SOURCE_LINE.exec(text) ?? [];
    if (link === undefined) return false;
    const isOwnPage = link === "./" || lastPartOf(link) === lastPartOf(path) || pageKey(path) === "";
    return rest.trim() !== "" || isOwnPage;
  },
};

export const INDEX: FileKind = {
  name: /(?<=^|\/)llms\.txt$/,
  isMarked: marked(/^All pages are joined in `.*llms-full\.txt`/m),
  pageLinks: INDEX_ENTRY,
  pageTitles: PART_BOUNDS,
};

const KINDS: FileKind[] = [
  INDEX,
  {
    name: /(?<=^|\/)llms-\d+(?:_\d+)?\.txt$/,
    isMarked: marked(/^# .*\s+> .*\s+## .*\s+- \[/m),
    pageLinks: INDEX_ENTRY,
    pageTitles: PART_BOUNDS,
    identity: PREAMBLE,
  },
  {
    name: /(?<=^|\/)llms-full(?:-\d+(?:_\d+)?)?\.txt$/,
    isMarked: marked(/^> \[Source\]\(.*\) \S+ Index of all pages: |^## Full text\s+- \[Part 1\]/m),
    pageLinks: FULL_TEXT_SOURCE,
    joinsPages: true,
    identity: PREAMBLE,
  },
  {
    name: /(?<=^|\/)api\/posts\.json$/,
    isMarked: marked(/"url": ?"[^"]*",\s*"tags": ?\[[^\]]*\],\s*"categories": ?\[[^\]]*\],\s*"wordCount"/),
    pageLinks: /"url": ?"([^"]*)"/g,
  },
  {
    name: /(?<=^|\/)\.well-known\/agent-skills\/(?:index\.json|[^/]+\/SKILL\.md)$/,
    isMarked: marked(SKILL_PURPOSE),
    identity: SKILL_PURPOSE,
  },
  {
    name: /(?<=^|\/)\.well-known\/(?:ai-catalog|ard)\.json$/,
    // The second form is that of release 0.1.
    isMarked: marked(/: (?:agent skill|MCP server)",|"specVersion": "0\.9".*"urn:air:[^"]*:skill:/s),
    identity: CATALOG_IDENTITY,
  },
  TWIN,
];

/** The kind of file that sitehand writes under this name, if there is one. */
export function kindOf(path: string): FileKind | undefined {
  return KINDS.find(({ name }) => name.test(path));
}

/** The root that a file's links start with, where the file says so. The site may have moved since. */
export function statedRoot(text: string): string | undefined {
  return /(?:joined in `|Index of all pages: \[llms\.txt\]\()([^`)\s]*)llms(?:-full)?\.txt/.exec(text)?.[1];
}

function marked(mark: RegExp): FileKind["isMarked"] {
  return (text) => mark.test(text);
}

function lastPartOf(path: string): string | undefined {
  return pageKey(path).split("/").at(-1);
}

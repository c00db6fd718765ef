/** What `sitehand check --json` prints. */
export interface CheckReport {
  /** The folder or URL, as it was given. */
  location: string;
  /** Whether there is no finding of severity `error`. */
  ok: boolean;
  /** The browser's name and version. Absent if the check ended before it was needed. */
  browser?: string;
  /** The tools that registered, the site's own included. */
  tools: string[];
  /** How much was looked at: pages opened, tool calls made, returned URLs followed, and files fetched. */
  checked: { pages: number; calls: number; urls: number; files: number };
  /** Errors first. Each code appears once. */
  findings: Finding[];
}

export interface Finding {
  /** Stable across releases. */
  code: FindingCode;
  severity: "error" | "advice";
  message: string;
  fix: string;
  /** Where it was seen: a path from the site's root or a tool's name, and what was there. */
  places: { at: string; detail?: string }[];
}

export type FindingCode =
  | "host-refuses"
  | "build-unreadable"
  | "redirects-away"
  | "file-missing"
  | "file-is-html"
  | "script-type"
  | "insecure-origin"
  | "header-blocks-webmcp"
  | "csp-blocks-tools"
  | "tags-missing"
  | "wrong-base"
  | "tools-not-registered"
  | "page-unresponsive"
  | "text-over-budget"
  | "call-failed"
  | "search-finds-nothing"
  | "url-missing"
  | "anchor-missing"
  | "twin-mismatch"
  | "no-pages"
  | "pages-without-text"
  | "titles-repeat"
  | "text-repeats"
  | "text-not-rendered"
  | "text-missing"
  | "title-not-found"
  | "other-tool-over-budget"
  | "html-fallback"
  | "text-type"
  | "text-charset"
  | "twins-indexable"
  | "discovery-missing"
  | "webmcp-not-enabled"
  | "browser-without-webmcp";

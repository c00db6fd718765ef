import type { SiteRuleReason } from "./site-rule.ts";

/** What a build did or, in a dry run, would do. Paths are relative to the site's folder. */
export interface BuildReport {
  dir: string;
  dryRun: boolean;
  title: string;
  /** The public URL, given or detected. */
  site?: string;
  preset: "docs" | "blog" | "both";
  /** The tools' names as agents see them in a browser. */
  tools: string[];
  /** The pages that agents can read, in reading order. */
  pages: PublishedPage[];
  /** Those of `pages` that are not searched, listed or in `llms*.txt`. Absent if there are none. */
  unlisted?: UnlistedPage[];
  leftOut: LeftOutPage[];
  /** What changed on disk: files that were written, pages whose tags were edited, and stale files removed. */
  written: string[];
  edited: string[];
  removed: string[];
  /** The size of what sitehand adds to the site. */
  bytes: { twins: number; llms: number; data: number };
  warnings: Diagnostic<WarningCode>[];
  /** Worth knowing, but no reason for `strict` to fail. */
  notices: Diagnostic<NoticeCode>[];
}

interface PublishedPage {
  file: string;
  /** Below the site's root, percent-encoded. */
  path: string;
  title: string;
  twin?: string;
  version?: string;
}

export interface UnlistedPage {
  file: string;
  /** The last is for a page that the `unlisted` option names. */
  reason:
    | "canonical"
    | "same-text"
    | "joins-pages"
    | "source-listing"
    | "member-index"
    | "preview"
    | "unlisted";
  /** The page that it is a copy of. */
  original?: string;
}

export interface LeftOutPage {
  file: string;
  reason: LeftOutReason;
}

export type LeftOutReason =
  | "noindex"
  | SiteRuleReason
  | "draft"
  | "hidden-version"
  | "excluded"
  | "not-found"
  | "redirect"
  | "generated"
  | "listing"
  | "empty"
  | "unreadable"
  | "symlink";

export interface Diagnostic<Code extends string> {
  /** Stable across releases. */
  code: Code;
  message: string;
  /** The files concerned. */
  files?: string[];
}

export const WARNING_CODES = [
  "page-unreadable",
  "source-unreadable",
  "folder-unreadable",
  "project-root",
  "no-readable-pages",
  "content-not-found",
  "pages-without-text",
  "titles-repeat",
  "text-repeats",
  "text-not-rendered",
  "csp-blocks-loader",
  "links-to-unpublished",
  "origin-trial-expired",
  "stale-compressed",
  "too-many-files",
  "file-too-large",
] as const;

export type WarningCode = (typeof WARNING_CODES)[number];

type NoticeCode =
  | "preset-detected"
  | "template-dropped"
  | "pages-unlisted"
  | "versions-found"
  | "title-unknown"
  | "file-kept"
  | "twin-name-taken"
  | "pattern-unmatched"
  | "viewer-anchors"
  | "mark-not-followed"
  | "pages-kept-back"
  | "whole-site-rule"
  | "inner-site";

export interface CleanReport {
  dir: string;
  /** The pages that got their original bytes back. */
  restored: string[];
  removed: string[];
  /** Files that sitehand wrote and someone has edited since, or may have, as their record is lost. Compressed copies too. */
  kept: string[];
  /** Folders that were built as sites of their own, and are left alone. Absent if there are none. */
  innerSites?: string[];
}

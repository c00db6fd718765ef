/**
 * Every option, once. The checks, the defaults, the flags and their help come from this table. The type checker
 * holds it to the types in `types.ts`, and a test holds the manual to it.
 */
import { WARNING_CODES } from "../model/report.ts";
import type { Options } from "./types.ts";
import * as values from "./values.ts";

export interface OptionRow<Value = unknown> {
  takes: values.ValueKind;
  /** One line for `--help`. For a switch it names the thing that is turned on or off. */
  help: string;
  default?: Value;
}

const OPTIONS = {
  site: { takes: values.webUrl, help: "public URL (default: from canonical links or the sitemap)" },
  base: { takes: values.basePath, help: "path that the site is mounted under (default: relative links)" },
  cleanUrls: {
    takes: values.onOrOff,
    help: "URLs without .html (default: as the site's own links write them)",
  },
  title: { takes: values.text, help: "the site's name (default: from the pages)" },
  description: { takes: values.text, help: "what the site is about (default: from the home page)" },
  lang: { takes: values.languageTag, help: "the site's language (default: from the pages)" },
  preset: { takes: values.oneOf("auto", "docs", "blog"), default: "auto", help: "docs, blog or auto" },
  posts: { takes: values.globs, help: "the files that are blog posts (default: found from the pages)" },
  prefix: { takes: values.toolPrefix, help: "goes before each tool's name" },
  tools: { takes: values.toolNames, help: "offer only these tools" },
  search: {
    takes: values.oneOf("builtin", "pagefind", false),
    default: "builtin",
    help: "builtin, pagefind, or false for no search tool",
  },
  synonyms: { takes: values.wordGroups, help: 'words that mean the same, such as [["login","sign in"]]' },
  boost: {
    takes: values.factorsByGlob,
    help: 'raises or lowers files in the search, such as {"old/**":0.5}',
  },
  content: { takes: values.selectors, help: "CSS selector of the main content" },
  ignore: { takes: values.selectors, help: "CSS selector of what to drop from it" },
  template: { takes: values.onOrOff, default: true, help: "dropping what repeats on most pages" },
  include: { takes: values.globs, help: "publish only these files" },
  exclude: { takes: values.globs, help: "do not publish these files" },
  openapi: { takes: values.globs, help: "OpenAPI descriptions that no page is found to load" },
  documents: { takes: values.globs, help: "PDF, Markdown and MDX files to publish as pages" },
  records: {
    takes: values.records,
    help: 'text in no file, such as [{"url":"/a","title":"A","content":"Text"}]',
  },
  siteRules: {
    takes: values.siteRules,
    default: true,
    help: "the check of robots.txt and the host's rule files",
  },
  innerSites: {
    takes: values.oneOf("skip", "merge"),
    default: "skip",
    help: "skip or merge a site that was built inside this one",
  },
  unlisted: { takes: values.globs, help: "keep these files readable, but do not search or list them" },
  listed: { takes: values.globs, help: "search and list these files, even if they are copies" },
  versions: { takes: values.versions, help: 'such as [{"name":"1.0","path":"/v1/","status":"deprecated"}]' },
  ui: { takes: values.onOrOff, default: false, help: "a search dialog and page actions for visitors" },
  searchButton: {
    takes: values.selectorOrOff,
    help: "with --ui: CSS selector of the element that gets the search button (default: under the title)",
  },
  pageActions: {
    takes: values.onOrOff,
    default: true,
    help: 'the page actions of --ui, such as "Copy as Markdown"',
  },
  polyfill: { takes: values.onOrOff, default: false, help: "a WebMCP polyfill for browsers without the API" },
  originTrial: { takes: values.originTrialTokens, help: "origin-trial token for every page" },
  mcpUrl: { takes: values.webUrl, help: "where the remote MCP endpoint is deployed" },
  twins: { takes: values.onOrOff, default: true, help: "the public .md files" },
  llms: { takes: values.llms, default: true, help: "llms.txt and llms-full.txt" },
  discovery: { takes: values.onOrOff, default: true, help: ".well-known/" },
  inject: { takes: values.onOrOff, default: true, help: "the edits to pages" },
  cache: { takes: values.onOrOff, default: true, help: "the cache of read pages" },
  limits: { takes: values.onOrOff, default: true, help: "the limits on elements and distinct words" },
  strict: { takes: values.onOrOff, default: false, help: "failing on warnings" },
  allowWarnings: { takes: values.someOf(WARNING_CODES), help: "the warning codes that --strict lets pass" },
} as const satisfies { [Name in keyof Required<Options>]: OptionRow<Options[Name]> };

/** The names of the options that have a default. */
export type Defaulted = {
  [Name in keyof typeof OPTIONS]: (typeof OPTIONS)[Name] extends { default: unknown } ? Name : never;
}[keyof typeof OPTIONS];

export const OPTION_ROWS: [name: string, row: OptionRow][] = Object.entries(OPTIONS);

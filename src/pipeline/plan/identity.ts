import { readlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { languageOf } from "../../core/language.ts";
import { folderOf } from "../../core/paths.ts";
import { clip } from "../../core/text.ts";
import type { SiteFolder } from "../folder/site-folder.ts";
import { isHome } from "../model/links.ts";
import type { Page, PageFacts } from "../model/page.ts";
import { sharedTitlePart } from "../model/site-name.ts";
import type { Source } from "../model/source.ts";
import type { Settings } from "../options/settings.ts";
import { byFrequency, mostCommon } from "../plumbing/collections.ts";
import { statedDescription } from "./descriptions.ts";

export interface Identity {
  title: string;
  description?: string;
}

/** What a tool's description calls a site whose name is not known. */
export const UNNAMED_SITE = "this site";

/** The end of a home page's title that is no part of the site's name: "git(1)", "SQLite Home Page". */
const NOT_THE_NAME = /(?<=^\S+)\(\d\)$| home ?page$/i;
const NO_NAME = /^(?:home|index|welcome|main page)$/i;
/** A generator's own title for the home page says nothing of the site. */
const BY_GENERATOR = /^JSDoc: /;
const MAX_NAMES = 3;

/** A language tag, as the site spells it. */
export function languageOfSite(pages: Page[], settings: Settings, folder: SiteFolder): string {
  return settings.lang ?? homeOf(pages, folder)?.facts.lang ?? commonLanguage(pages) ?? "en";
}

/** A site's name and description: from the options, else from the pages that are not private. */
export function identityOf(
  pages: Page[],
  lang: string,
  settings: Settings,
  { folder, name }: Source,
): Identity {
  const own = pages.filter(({ facts }) => languageOf(facts.lang ?? lang) === languageOf(lang));
  const home = (homeOf(pages, folder) ?? frontPage(own))?.facts;
  const title =
    settings.title ??
    (home ? undefined : namesOfFolders(documents(pages))) ??
    mostCommon(pages.map(({ facts }) => facts.siteName))?.value ??
    sharedTitlePart(documents(own).map(factsOf)) ??
    sharedTitlePart(documents(pages).map(factsOf)) ??
    sharedHeading(documents(pages)) ??
    nameOn(home ?? (pages.length === 1 ? pages[0]?.facts : undefined)) ??
    name ??
    UNNAMED_SITE;
  const description = settings.description ?? (home && statedDescription(home));
  return {
    title: clip(withPlainSpaces(title), 200),
    description: description && clip(withPlainSpaces(description), 1000),
  };
}

function homeOf(pages: Page[], folder: SiteFolder): Page | undefined {
  return pages.find(({ file }) => isHome(file)) ?? linkedHome(pages, folder);
}

/** What a home page calls its site. Its heading counts if its `<title>` says no more than "Home". */
function nameOn(home: PageFacts | undefined): string | undefined {
  if (!home) return undefined;
  const stated = BY_GENERATOR.test(home.documentTitle) ? "" : home.documentTitle.replace(NOT_THE_NAME, "");
  const named = [stated, home.title].find((name) => name && !NO_NAME.test(name));
  return named ?? ((home.documentTitle ? stated : home.title) || undefined);
}

/** The docs of several packages, each in a folder of its name, are named after the largest few. */
function namesOfFolders(pages: Page[]): string | undefined {
  const inOwnFolder = pages.filter(
    ({ file, facts }) => facts.siteName && file.startsWith(`${facts.siteName}/`),
  );
  const names = byFrequency(inOwnFolder.map(({ facts }) => facts.siteName ?? "")).map(({ value }) => value);
  if (names.length < 2 || 2 * inOwnFolder.length < pages.length) return undefined;
  return (names.length > MAX_NAMES ? [...names.slice(0, MAX_NAMES), "…"] : names).join(", ");
}

/** The page that `index.html` is a symbolic link to. */
function linkedHome(pages: Page[], { dir, linkedPages }: SiteFolder): Page | undefined {
  const link = linkedPages.find(isHome);
  const target = link && resolve(dir, readlinkSync(join(dir, link)));
  return target ? pages.find(({ file }) => join(dir, file) === target) : undefined;
}

/** Where the root only redirects: the index of a folder that holds all of one language's `pages`. */
function frontPage(pages: Page[]): Page | undefined {
  return pages.find(({ file }) => {
    const folder = folderOf(file);
    return isHome(file.slice(folder.length)) && pages.every((page) => page.file.startsWith(folder));
  });
}

/** The `<h1>` that the template puts on most pages. */
function sharedHeading(pages: Page[]): string | undefined {
  const shared = mostCommon(pages.map(({ facts }) => facts.droppedTemplate?.heading));
  return shared && 2 * shared.count >= pages.length ? shared.value : undefined;
}

/** Source listings may be most of a site, and have titles of another form. */
function documents(pages: Page[]): Page[] {
  return pages.filter(({ facts }) => !facts.byProduct);
}

function factsOf({ facts }: Page): PageFacts {
  return facts;
}

function commonLanguage(pages: Page[]): string | undefined {
  const tags = pages.flatMap(({ facts }) => facts.lang ?? []);
  const language = mostCommon(tags.map(languageOf))?.value;
  return mostCommon(tags.filter((tag) => languageOf(tag) === language))?.value;
}

/** An option may hold line breaks or control characters, which no heading or header can. */
function withPlainSpaces(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, " ").trim();
}

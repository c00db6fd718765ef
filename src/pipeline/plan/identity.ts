import { languageOf } from "../../core/language.ts";
import { clip } from "../../core/text.ts";
import { folderOf, isHome } from "../model/links.ts";
import type { Page } from "../model/page.ts";
import type { Settings } from "../options/settings.ts";
import { mostCommon } from "../plumbing/collections.ts";

export interface Identity {
  title: string;
  description?: string;
  /** A language tag, as the site spells it. */
  lang: string;
}

/** What a tool's description calls a site whose name is not known. */
export const UNNAMED_SITE = "this site";

const TITLE_SEPARATOR = /\s+(?:[|·•»–—-]|::)\s+/;

/** A site's name, description and language: from the options, else from the pages that are not private. */
export function identityOf(pages: Page[], settings: Settings): Identity {
  const top = pages.find(({ file }) => isHome(file));
  const lang = settings.lang ?? top?.facts.lang ?? commonLanguage(pages) ?? "en";
  const own = pages.filter(({ facts }) => languageOf(facts.lang ?? lang) === languageOf(lang));
  const home = (top ?? frontPage(own))?.facts;
  const title =
    settings.title ??
    mostCommon(pages.map(({ facts }) => facts.siteName))?.value ??
    sharedTitlePart(own) ??
    sharedTitlePart(pages) ??
    (home?.documentTitle || home?.title || UNNAMED_SITE);
  const description = settings.description ?? home?.description;
  return {
    title: clip(withPlainSpaces(title), 200),
    description: description && clip(withPlainSpaces(description), 1000),
    lang,
  };
}

/** Where the root only redirects: the index of a folder that holds all of one language's `pages`. */
function frontPage(pages: Page[]): Page | undefined {
  return pages.find(({ file }) => {
    const folder = folderOf(file);
    return isHome(file.slice(folder.length)) && pages.every((page) => page.file.startsWith(folder));
  });
}

/** What most `<title>`s carry beside their page's own title. */
function sharedTitlePart(pages: Page[]): string | undefined {
  const shared = mostCommon(
    pages.flatMap(({ facts: { documentTitle, title } }) => {
      const parts = documentTitle.split(TITLE_SEPARATOR);
      return parts.length < 2 ? [] : [parts.at(-1), parts[0]].filter((part) => part !== title);
    }),
  );
  return shared && 2 * shared.count >= pages.length ? shared.value : undefined;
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

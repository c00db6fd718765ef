/** The titles under which pages are listed. */
import { posix } from "node:path";
import { FOLDER_PAGE } from "../../core/paths.ts";
import type { Page } from "../model/page.ts";
import { versionFolderOf } from "../model/version-names.ts";
import { addToList } from "../plumbing/collections.ts";

/** A page's title. A page that has only the site's name for one is told from the home page by its file's name. */
export function titleOf({ file, facts }: Page, siteTitle: string, home: Page | undefined): string {
  const title = facts.title || facts.documentTitle || file;
  const isBorrowed =
    title === siteTitle && title === home?.facts.title && file !== home.file && !FOLDER_PAGE.test(file);
  return isBorrowed ? `${title}: ${posix.parse(file).name}` : title;
}

/**
 * A reference may declare one name, such as "Class Date", in two packages, and only the folders say which is which.
 * Gives each such page its title with its folder. `groupOf` tells the page's language and version.
 */
export function namesakeTitles(pages: Page[], groupOf: (page: Page) => unknown): Map<Page, string> {
  const alike = new Map<string, Page[]>();
  for (const page of pages.filter(declaresItsName))
    addToList(alike, `${groupOf(page)} ${versionFolderOf(page.file)} ${page.facts.title}`, page);
  const namesakes = [...alike.values()].filter(({ length }) => length > 1).flat();
  return new Map(
    namesakes
      .filter(({ file }) => file.includes("/"))
      .map((page) => [page, `${page.facts.title} (${posix.dirname(page.file)})`]),
  );
}

/** The title is a kind and then the name of the file, with its capitals, and perhaps with type parameters. */
function declaresItsName({ file, facts }: Page): boolean {
  const name = / ([\w$.]*[A-Z][\w$.]*)(?:<.*>)?$/.exec(facts.title)?.[1];
  return name !== undefined && file.endsWith(`${name}.html`) && posix.parse(file).name === name;
}

/** Finds the previews of pull requests and branches, which sites on GitHub Pages keep beside their docs. */
import type { Page } from "../model/page.ts";
import { addToList } from "../plumbing/collections.ts";

/** `previews/PR7/`, `pr-preview/pr-7/`, `pull/7/`, `branches/new-menu/` or `pr-7/`. */
const PREVIEW_FOLDER =
  /^(?:.*?\/)??(?:_?(?:(?:pr|branch|deploy)[-_])?previews?\/[^/]+|branch(?:es)?\/[^/]+|(?:prs?|pulls?|pull[-_]requests?)\/(?:pr[-_]?)?\d+|(?:pr|mr|preview)[-_]?\d+)\//i;
/** The share of its pages that the site must have too. The name alone may be that of press releases or reviews. */
const LEAST_SHARED = 1 / 3;

export function previewsAmong(pages: Page[]): Set<Page> {
  const byFolder = new Map<string, Page[]>();
  for (const page of pages) addToList(byFolder, PREVIEW_FOLDER.exec(page.file)?.[0] ?? "", page);
  const others = byFolder.get("") ?? [];
  byFolder.delete("");
  if (byFolder.size === 0) return new Set();
  const filesByTitle = new Map<string, string[]>();
  for (const { file, facts } of others) addToList(filesByTitle, facts.title, `/${file}`);
  const previews = [...byFolder].filter(([folder, inside]) => {
    const isOnTheSite = ({ file, facts }: Page): boolean =>
      filesByTitle.get(facts.title)?.some((other) => other.endsWith(file.slice(folder.length - 1))) ?? false;
    return inside.filter(isOnTheSite).length >= LEAST_SHARED * inside.length;
  });
  return new Set(previews.flatMap(([, inside]) => inside));
}

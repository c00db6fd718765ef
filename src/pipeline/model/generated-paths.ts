/** The authors of Markdown link to the addresses that their generator gives the files, and not only to the files. */
import { encodePath, folderOf, pageKey } from "../../core/paths.ts";
import type { Page } from "./page.ts";

export const MARKDOWN_FILE = /\.(?:mdx?|markdown|md\.txt)$/i;

/**
 * What a file's path shares with the address that generators make of it. They drop the numbers that order files,
 * folders in parentheses and Hugo's `_index`, and write names in lower case with hyphens.
 */
export function generatedKey(path: string): string {
  return pageKey(path.replace(MARKDOWN_FILE, ""))
    .toLowerCase()
    .split("/")
    .filter((name) => name && !/^\(.*\)$/.test(name))
    .map((name) => name.replace(/^\d+[-_. ]+(?=[^\d\-_. ])/, "").replaceAll(" ", "-"))
    .join("/")
    .replace(/(?:^|\/)(?:_?index|readme)$/, "");
}

/** The Markdown files by `generatedKey`. Of several with one key the last is kept, so the surest keys come last. */
export function filesByGeneratedKey(pages: Page[]): Map<string, string> {
  const written = pages.filter(({ file }) => MARKDOWN_FILE.test(file));
  const slugs = written.flatMap(({ file, facts: { slug } }) => (slug ? [{ file, slug }] : []));
  // A slug takes the place of the whole path in Astro, and of the file's name in Docusaurus and Hugo.
  return new Map([
    ...slugs.map(({ file, slug }) => [generatedKey(slug), file] as const),
    ...slugs
      .filter(({ slug }) => !slug.startsWith("/"))
      .map(({ file, slug }) => [generatedKey(folderOf(encodePath(file)) + slug), file] as const),
    ...written.map(({ file }) => [generatedKey(encodePath(file)), file] as const),
  ]);
}

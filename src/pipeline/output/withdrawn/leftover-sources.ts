/** Reads from a leftover file which pages its text came from. */
import { decodePath, encodePath, hasOrigin } from "../../../core/paths.ts";
import type { Plan } from "../../model/plan.ts";
import { INDEX, statedRoot } from "./earlier-files.ts";
import type { Leftover } from "./leftovers.ts";

/** The site paths of the pages that a file has text from. Its links may start with a root that the site had earlier. */
export function linkedPaths(
  { kind, base, text = "" }: Leftover,
  { address }: Plan,
  readable: Set<string>,
): string[] {
  const links = [...(kind.pageLinks ? text.matchAll(kind.pageLinks) : [])].map(([, link = ""]) => link);
  const [first = ""] = links;
  const foldersOfFirst = [...first.matchAll(/\//g)].map(({ index }) => first.slice(0, index + 1));
  const readableUnder = (root: string): number =>
    links.filter((link) => link.startsWith(root) && readable.has(base + decodePath(link.slice(root.length))))
      .length;
  const likeliest = (): string | undefined =>
    [address.root ?? "/", "", ...foldersOfFirst].sort((a, b) => readableUnder(b) - readableUnder(a))[0];
  const root = statedRoot(text) ?? likeliest() ?? "";
  return links.flatMap((link) => {
    if (!hasOrigin(link) && !link.startsWith("/")) return encodePath(base) + link.replace(/^\.\//, "");
    if (root !== "" && link.startsWith(root)) return encodePath(base) + link.slice(root.length);
    // Owners add links to other sites to `llms.txt`.
    return kind === INDEX ? [] : link;
  });
}

/** Whether a file gives the site a title or description that it no longer has. */
export function hasOldIdentity({ path, kind, text = "" }: Leftover, { profile, site }: Plan): boolean {
  const current = lettersOf(`${profile.title} ${site.description ?? ""}`);
  const [, ...stated] = kind.identity?.exec(text) ?? [];
  return kind.isMarked(text, path) && stated.some((part) => !current.includes(lettersOf(part)));
}

/** The titles that a file names without a link, and that no readable page has. */
export function oldTitles({ kind, text = "" }: Leftover, { pages }: Plan): string[] {
  const named = [...(kind.pageTitles ? text.matchAll(kind.pageTitles) : [])].flatMap((match) =>
    match.slice(1),
  );
  const current = new Set(named.length > 0 ? pages.map(({ title }) => lettersOf(title)) : []);
  return named.filter((title) => !current.has(lettersOf(title)));
}

/** A text without the marks that Markdown, JSON and YAML each escape in their own way. */
export function lettersOf(written = ""): string {
  return written.replace(/&#?\w+;|\\u\w{4}|[^\p{L}\p{N}]/gu, "");
}

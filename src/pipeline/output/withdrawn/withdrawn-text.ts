/**
 * The rule for privacy: after a build that succeeds, no file that sitehand ever wrote into the folder, and no
 * compressed copy of one, holds text from a page that is not readable now. A build replaces or removes the files that
 * are still just as it wrote them. This file sees to all the others, before anything is written.
 */
import { SitehandError } from "../../../core/failure.ts";
import { decodePath, hasOrigin } from "../../../core/paths.ts";
import type { Ledger } from "../../folder/ledger.ts";
import type { SiteFolder } from "../../folder/site-folder.ts";
import { isHome, publishedFileAt, sitePathOf } from "../../model/links.ts";
import type { PageStore } from "../../model/page-store.ts";
import type { Plan } from "../../model/plan.ts";
import { twinNamesOf } from "../pages/twin-names.ts";
import { INDEX, TWIN } from "./earlier-files.ts";
import { hasOldIdentity, linkedPaths, oldTitles } from "./leftover-sources.ts";
import { type Leftover, leftoversIn } from "./leftovers.ts";
import { type WithdrawnLines, withdrawnLines, withdrawnPageIn } from "./withdrawn-lines.ts";

/** Gives the compressed copies that must be removed. Throws if withdrawn text is in a file that we may not remove. */
export function findWithdrawnText(
  plan: Plan,
  folder: SiteFolder,
  ledger: Ledger,
  store: PageStore,
): string[] {
  const readable = readableNames(plan);
  const leftovers = [...leftoversIn(folder, ledger, (path) => readable.has(path))];
  if (leftovers.length === 0) return [];
  // Listings and generated pages are not read, but they keep nothing back, so an owner may well link to them.
  const open = new Set(
    plan.leftOut
      .filter(({ reason }) => /^(?:listing|generated)$/.test(reason))
      .flatMap((page) => [page.file, ...twinNamesOf(page)]),
  );
  const sources = new Set([
    ...folder.pages,
    ...plan.leftOut.map(({ file }) => file),
    ...leftovers.map(({ path }) => path),
  ]);
  const isWithdrawn = (link: string, listsTwins: boolean): boolean => {
    if (readable.has(decodePath(link.replace(/#(?!\/).*/, ""))) || link.endsWith(".txt")) return false;
    // An index also links to what its owner has added: other files, and addresses that are served from elsewhere.
    const file = publishedFileAt(link, plan.address);
    if (file === undefined) return !listsTwins || /\.(?:md|html?)$/i.test(link);
    return !open.has(file) && (sources.has(file) || ledger.has(file));
  };
  const hasHome = (base: string): boolean =>
    readable.has(base) || [...open].some((file) => file.startsWith(base) && isHome(file.slice(base.length)));
  const isPublic = (name: string): boolean => readable.has(name) || open.has(name);
  let lines: WithdrawnLines | undefined;
  const problemWith = (leftover: Leftover): string | undefined => {
    const { path, kind, base, text, isExactCopy } = leftover;
    if (kind === TWIN) return `The page of ${path} is no longer readable.`;
    if (text === undefined) return `${path} cannot be opened, so its text is unknown.`;
    const listsTwins = kind === INDEX && text.includes(".md)");
    const links = linkedPaths(leftover, plan, readable).filter((link) => isWithdrawn(link, listsTwins));
    if (links.length > 0) return `${path} holds text from ${nameSome(links)}.`;
    const [title] = oldTitles(leftover, plan);
    if (title !== undefined) return `${path} holds text from the page “${title}”.`;
    if (!hasHome(base) && hasOldIdentity(leftover, plan)) return `${path} holds text from the home page.`;
    if (isExactCopy || !kind.joinsPages) return undefined;
    lines ??= withdrawnLines({ plan, dir: folder.dir, ledger, store }, isPublic);
    const source = withdrawnPageIn(text, lines);
    return source && `${path} holds text from /${source}.`;
  };

  const problems = leftovers
    .filter(({ isExactCopy }) => !isExactCopy)
    .flatMap((each) => problemWith(each) ?? []);
  if (problems.length === 0) return leftovers.filter(problemWith).map(({ path }) => path);
  throw new SitehandError(
    "Files from an earlier build still hold text that agents may no longer read. They may hold edits of yours too, " +
      `so sitehand leaves them to you: delete them or take that text out, and run again.\n  ${problems.join("\n  ")}`,
  );
}

/** Every name that a build may have used for a readable page: its addresses and its twins. */
function readableNames({ pages }: Plan): Set<string> {
  const names = new Set<string>();
  for (const page of pages) {
    const { file, path } = page;
    const addresses = [decodePath(path), decodePath(sitePathOf(file)), file.replace(/\.html$/, "")];
    for (const name of [...addresses, ...twinNamesOf(page)]) names.add(name);
  }
  return names;
}

function nameSome(links: string[]): string {
  const names = links.slice(0, 3).map((link) => (hasOrigin(link) ? link : `/${decodePath(link)}`));
  return names.join(", ") + (links.length > 3 ? ` and ${links.length - 3} more pages` : "");
}

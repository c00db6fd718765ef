/** Decides which of a product's versions is the current one. */
import { FOLDER_PAGE } from "../../../core/paths.ts";
import { foldersApartFromLanguage } from "../../model/language-folder.ts";
import type { Page } from "../../model/page.ts";
import { isPointerName, isUnreleasedName, newestFirst } from "../../model/version-names.ts";
import { mostCommon } from "../../plumbing/collections.ts";
import type { Edition, Family, VersionSources } from "./types.ts";
import { versionListIn } from "./version-lists.ts";

/** So many canonical links of each version are followed. */
const MAX_CANONICALS = 10;
/** Where a site has several of these, `latest` is the docs in the making, as on Read the Docs. */
const POINTERS = ["stable", "release", "current", "latest"];

/** The version that the site points to, by the plainest of its signs. Failing that, the newest release. */
export function currentOf(family: Family, site: VersionSources): Edition | undefined {
  const { editions, parent } = family;
  const inFolder = (name: string | undefined): Edition | undefined =>
    name === undefined ? undefined : editions.find(({ segment }) => segment === name);
  const list = versionListIn(parent, site.folder);
  const preferred = list.find(({ isPreferred }) => isPreferred)?.names ?? [];
  const behind = (pointer: string): Edition | undefined =>
    inFolder(pointer) ?? editions.find(({ aliases }) => aliases?.includes(pointer));
  const signs = [
    editions.find(({ segment }) => segment === undefined),
    ...preferred.map(inFolder),
    ...POINTERS.slice(0, -1).map(behind),
    redirectedTo(family, site),
    behind("latest"),
    canonicalOf(editions, site),
  ];
  // Where the names have no numbers, a list's first is the newest.
  const placeOf = ({ name }: Edition): number => list.findIndex(({ names }) => names.includes(name));
  const byAge = editions.toSorted((a, b) => newestFirst(a.name, b.name) || placeOf(a) - placeOf(b));
  return signs.find(Boolean) ?? byAge.find((each) => !isUnreleased(each, editions)) ?? byAge[0];
}

export function isUnreleased({ name, segment = "", aliases = [] }: Edition, siblings: Edition[]): boolean {
  const isAhead = segment === "latest" && siblings.some((other) => other.segment === "stable");
  return isAhead || [name, segment, ...aliases].some(isUnreleasedName);
}

/** The version that the folder's own front page sends visitors to, or a stub that is called `latest` or the like. */
function redirectedTo({ parent, editions }: Family, site: VersionSources): Edition | undefined {
  const fronts = site.stubs.filter((stub) => {
    if (!FOLDER_PAGE.test(stub.file)) return false;
    const folders = foldersApartFromLanguage(stub, site.lang);
    if (isPointerName(folders.at(-1) ?? "")) folders.pop();
    return parent.startsWith(folders.map((name) => `${name}/`).join(""));
  });
  // The target may be a stub too, or be written with an address that we do not know. Its folder tells enough.
  return fronts
    .map((stub) => stub.facts.redirect?.split("/") ?? [])
    .map((folders) => editions.find(({ segment }) => segment && folders.includes(segment)))
    .find(Boolean);
}

/** The version that the canonical links of the others lead to. */
function canonicalOf(editions: Edition[], { finder }: VersionSources): Edition | undefined {
  const nameOf = new Map(
    editions.flatMap(({ name, pages }) => pages.map(({ file }) => [file, name] as const)),
  );
  const targetOf = (page: Page): string | undefined =>
    page.facts.canonical && nameOf.get(finder.from(page)(page.facts.canonical) ?? "");
  const votes = editions.flatMap(({ name, pages }) =>
    pages
      .slice(0, MAX_CANONICALS)
      .map(targetOf)
      .filter((target) => target !== name),
  );
  const best = mostCommon(votes)?.value;
  return editions.find(({ name }) => name === best);
}

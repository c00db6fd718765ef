/** The versions of a site whose owner lists none. None is ever hidden or deprecated. */
import { posix } from "node:path";
import type { Page } from "../../model/page.ts";
import { newestFirst, versionFolderOf } from "../../model/version-names.ts";
import { addToList, mostCommon } from "../../plumbing/collections.ts";
import { currentOf, isUnreleased } from "./current.ts";
import { folderFamilies } from "./folders.ts";
import type { Edition, Family, PageVersion, Versioning, VersionSources } from "./types.ts";
import { versionListIn } from "./version-lists.ts";

const STATUS_ORDER = ["current", "supported", "unreleased"];

export function foundVersions(site: VersionSources): Versioning {
  const ofPage = new Map<string, PageVersion>();
  const all = familiesOf(site).flatMap((family) => {
    const current = currentOf(family, site);
    return family.editions.map((edition) => {
      const version = versionOf(edition, family, current);
      for (const { file } of edition.pages) ofPage.set(file, version);
      return version;
    });
  });
  const rankOf = ({ status }: PageVersion): number => STATUS_ORDER.indexOf(status);
  return {
    all: all.sort((a, b) => rankOf(a) - rankOf(b) || newestFirst(a.name, b.name)),
    of: ({ file }) => ofPage.get(file),
  };
}

/** Folders cannot tell which of the pages outside them belong to a version. There the generator's marks know better. */
function familiesOf(site: VersionSources): Family[] {
  const families = folderFamilies(site);
  const marked = markedEditions(site.pages);
  const areInFolders = ({ editions }: Family): boolean => editions.every(({ segment }) => segment);
  if (marked.length > 1 && !families.some(areInFolders))
    return [{ parent: families[0]?.parent ?? "", editions: marked }];
  return families.map((family) => named(family, site));
}

function markedEditions(pages: Page[]): Edition[] {
  const byMark = new Map<string, Page[]>();
  for (const page of pages) if (page.facts.version) addToList(byMark, page.facts.version, page);
  return [...byMark].map(([name, pages]) => {
    const files = pages.map(({ file }) => file);
    const folder = mostCommon(
      files.map((file) => file.split("/").find((part) => part === name) ?? versionFolderOf(file)),
    );
    return { name, segment: folder && 2 * folder.count >= files.length ? folder.value : undefined, pages };
  });
}

/** A folder that is another's alias has that one's name. A version without a folder goes by its mark, if it has one. */
function named({ parent, editions }: Family, { folder }: VersionSources): Family {
  const list = versionListIn(parent, folder);
  const isTaken = (name: string): boolean => editions.some(({ segment }) => segment === name);
  const nameOf = ({ segment, pages }: Edition): string => {
    if (segment) return list.find(({ aliases }) => aliases.includes(segment))?.names[0] ?? segment;
    const mark = mostCommon(pages.map(({ facts }) => facts.version))?.value;
    return [mark, "latest", "stable"].find((name) => name && !isTaken(name)) ?? "default";
  };
  const aliasesOf = ({ segment = "" }: Edition): string[] => [
    ...(list.find(({ names }) => names.includes(segment))?.aliases ?? []),
    ...[...folder.linkedFolders].flatMap(([link, target]) =>
      segment && posix.basename(target) === segment && posix.dirname(link) === posix.dirname(target)
        ? posix.basename(link)
        : [],
    ),
  ];
  return {
    parent,
    editions: editions.map((edition) => ({ ...edition, name: nameOf(edition), aliases: aliasesOf(edition) })),
  };
}

function versionOf(edition: Edition, { editions }: Family, current: Edition | undefined): PageVersion {
  const { name, segment } = edition;
  if (name === current?.name) return { name, segment, status: "current" };
  // To Docusaurus, "current" means the docs that are being written. A reader would take it for the release.
  if (name === "current" && segment !== name) return { name: "unreleased", segment, status: "unreleased" };
  return { name, segment, status: isUnreleased(edition, editions) ? "unreleased" : "supported" };
}

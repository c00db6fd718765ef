import type { Page } from "../model/page.ts";
import { literalsIn, pathPattern } from "../options/globs.ts";
import type { Settings } from "../options/settings.ts";
import type { Version } from "../options/types.ts";

export interface PageVersion {
  name: string;
  status: NonNullable<Version["status"]>;
  /** The folder name that only this version's pages have, if there is one. */
  segment?: string;
}

export interface Versioning {
  all: PageVersion[];
  of(page: Page): PageVersion | undefined;
}

/** The versions that the owner lists or, failing that, the ones that the generator marks. */
export function versioningOf(pages: Page[], { versions, base }: Settings): Versioning {
  return versions ? listedVersions(versions, base) : markedVersions(pages);
}

function listedVersions(listed: Version[], base: string | undefined): Versioning {
  const literalsOf = ({ path }: Version): string[] => literalsIn(path);
  const rules = listed.map((version) => {
    const { name, path, status = "current" } = version;
    // In "/docs/" beside "/docs/1.0/", "docs" does not tell the versions apart.
    const shared = listed.filter((other) => other.name !== name).flatMap(literalsOf);
    const segment = literalsOf(version).findLast((part) => !shared.includes(part));
    return {
      version: { name, status, segment },
      depthIn: pathPattern(path, base),
      literals: literalsOf(version).length,
    };
  });
  return {
    all: rules.map(({ version }) => version),
    // The match that reaches deepest into the path; of equals, the one with fewer wildcards.
    of: ({ file }) =>
      rules
        .map(({ version, depthIn, literals }) => ({ version, depth: depthIn(file) ?? -1, literals }))
        .filter(({ depth }) => depth >= 0)
        .sort((a, b) => b.depth - a.depth || b.literals - a.literals)[0]?.version,
  };
}

/** The version that is served without its name in the path is the current one; failing that, the highest. */
function markedVersions(pages: Page[]): Versioning {
  const versions = new Map<string, PageVersion>();
  for (const { file, facts } of pages) {
    const name = facts.version;
    if (name === undefined || versions.has(name)) continue;
    const segment = file
      .split("/")
      .find((part) => [name, `v${name}`].includes(part) || (name === "current" && part === "next"));
    versions.set(name, { name, status: "supported", segment });
  }
  if (versions.size < 2) return { all: [], of: () => undefined };
  const all = [...versions.values()].sort((a, b) => b.name.localeCompare(a.name, "en", { numeric: true }));
  const current =
    all.find(({ segment }) => segment === undefined) ?? all.find(({ name }) => /\d/.test(name)) ?? all[0];
  if (current) current.status = "current";
  return { all, of: ({ facts }) => versions.get(facts.version ?? "") };
}

import picomatch from "picomatch";
import type { Version } from "../options/types.ts";
import type { ReadPage } from "../work/read-page.ts";

export interface PageVersion {
  name: string;
  status: NonNullable<Version["status"]>;
  /** The folder name that sets this version's pages apart, if there is one. */
  segment?: string;
}

export interface Versioning {
  all: PageVersion[];
  of(page: ReadPage): PageVersion | undefined;
}

/** The versions that the owner lists or, failing that, the ones that the generator marks. */
export function versioningOf(pages: ReadPage[], listed: Version[] | undefined): Versioning {
  return listed ? listedVersions(listed) : markedVersions(pages);
}

function listedVersions(listed: Version[]): Versioning {
  const patterns = listed.map(({ path }) => path.replace(/^\/+|\/+$/g, ""));
  const literals = patterns.map((pattern) =>
    pattern.split("/").filter((part) => part && !picomatch.scan(part).isGlob),
  );
  const rules = listed.map(({ name, status = "current" }, index) => {
    const pattern = patterns[index] ?? "";
    const own = literals[index] ?? [];
    const last = own.at(-1) ?? "";
    // In "/docs/" beside "/docs/1.0/", "docs" is no part of what sets a version apart.
    const isShared = literals.some((other, at) => listed[at]?.name !== name && other.includes(last));
    const matches = picomatch.scan(pattern).isGlob
      ? picomatch([pattern, `${pattern}/**`], { dot: true })
      : (file: string): boolean => pattern === "" || `${file}/`.startsWith(`${pattern}/`);
    return {
      version: { name, status, segment: isShared ? undefined : last },
      matches,
      length: own.join("/").length,
    };
  });
  const longestFirst = rules.toSorted((a, b) => b.length - a.length);
  return {
    all: rules.map(({ version }) => version),
    of: ({ file }) => longestFirst.find(({ matches }) => matches(file))?.version,
  };
}

/** The version that is served without its name in the path is the current one; failing that, the highest. */
function markedVersions(pages: ReadPage[]): Versioning {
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

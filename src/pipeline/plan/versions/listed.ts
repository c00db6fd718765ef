import { literalsIn, pathPattern } from "../../options/globs.ts";
import type { Version } from "../../options/types.ts";
import type { Versioning } from "./types.ts";

/** The versions that the owner lists. */
export function listedVersions(listed: Version[], base: string | undefined): Versioning {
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

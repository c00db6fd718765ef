import picomatch from "picomatch";
import { decodePath } from "../../core/paths.ts";

/** A pattern without the slashes around it, or a final `**`: matching a folder matches all that is in it. */
export function barePattern(pattern: string): string {
  return decodePath(pattern)
    .normalize("NFC")
    .replace(/^(?:\.?\/)+/, "")
    .replace(/(?:(?:^|\/)(?:\*\*)?)+$/, "");
}

/** The names in a pattern that have no wildcard. */
export function literalsIn(pattern: string): string[] {
  return barePattern(pattern)
    .split("/")
    .filter((part) => part && !picomatch.scan(part).isGlob);
}

/**
 * A pattern as it is written and, if it starts with the site's base, without that. A backslash escapes a wildcard, and
 * on Windows it also separates folders, so both readings count.
 */
function spellingsOf(pattern: string, base: string): string[] {
  const mount = decodePath(base).slice(1);
  return [...new Set([pattern.replaceAll("\\", "/"), pattern])]
    .map(barePattern)
    .flatMap((bare) => (mount && bare.startsWith(mount) ? [bare, bare.slice(mount.length)] : [bare]));
}

/** A host's glob for URL paths. Unlike our own, it does not match what is in a folder that it matches. */
export function wholePathGlob(glob: string): (path: string) => boolean {
  const isMatch = picomatch(glob.replace(/^(!?)\/*/, "$1/"), { dot: true });
  return (path) => isMatch(path);
}

/**
 * Compiles a path or a glob, written from the site's folder or from the origin's root. The function gives the
 * number of a file's segments that it takes to match, or `undefined` if the file does not match.
 */
export function pathPattern(pattern: string, base = "/"): (file: string) => number | undefined {
  const spellings = spellingsOf(pattern, base);
  // A name such as "(admin)" is a glob too, and must still match itself.
  const isGlobMatch = picomatch(spellings.filter(Boolean), { dot: true });
  return (file) => {
    const segments = file.normalize("NFC").split("/");
    for (let depth = 1; depth <= segments.length; depth++) {
      const start = segments.slice(0, depth).join("/");
      if (spellings.includes(start) || isGlobMatch(start)) return depth;
    }
    return spellings[0] === "" ? 0 : undefined;
  };
}

/** A glob that matches a folder matches all that is in it; one that starts with "!" takes files back out. */
export function globMatcher(globs: string | string[], base: string | undefined): (file: string) => boolean {
  const anyOf = (patterns: string[]): ((file: string) => boolean) => {
    const compiled = patterns.map((pattern) => pathPattern(pattern, base));
    return (file) => compiled.some((depthIn) => depthIn(file) !== undefined);
  };
  const all = [globs].flat();
  const negated = all.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1));
  const plain = all.filter((glob) => !glob.startsWith("!"));
  const isTaken = anyOf(plain.length === 0 && negated.length > 0 ? ["**"] : plain);
  const isTakenBack = anyOf(negated);
  return (file) => isTaken(file) && !isTakenBack(file);
}

/** Matches only the files that are named in full, and none by its folder or by a glob. */
export function fileMatcher(globs: string | string[], base = "/"): (file: string) => boolean {
  const files = new Set([globs].flat().flatMap((glob) => spellingsOf(glob, base)));
  return (file) => files.has(file.normalize("NFC"));
}

/** What the name of a folder says about a version of the docs. A name alone never makes a folder a version. */

const IN_THE_MAKING =
  "dev|devel|develop|development|in-dev|next|nightly|main|master|trunk|head|edge|canary|snapshot|unstable|unreleased";
const BEFORE_A_RELEASE = "alpha|beta|rc|pre|preview|prerelease";

/** "1.7.0", "v2", "13.x", "release-1.2", "2.0.0-rc.1". */
const NUMBERED = /^(?:(?:[a-z]+[-_]v?|r)?\d+\.[\dx]|(?:v|version[-_]?|release[-_])\d)[\w.+-]*$/i;
const POINTER = /^(?:stable|latest|current|release)$/i;
const UNRELEASED_WORD = new RegExp(`^(?:${IN_THE_MAKING}|${BEFORE_A_RELEASE})$`, "i");
const UNRELEASED_NUMBER = new RegExp(
  `\\d(?:\\.x)?[-._+]?(?:${IN_THE_MAKING}|${BEFORE_A_RELEASE}|[ab](?=\\d))(?![a-z])`,
  "i",
);

export function isNumberedVersion(name: string): boolean {
  return NUMBERED.test(name);
}

/** Whether it is a name that sites give to whichever release they recommend. */
export function isPointerName(name: string): boolean {
  return POINTER.test(name);
}

export function isUnreleasedName(name: string): boolean {
  return UNRELEASED_WORD.test(name) || UNRELEASED_NUMBER.test(name);
}

export function isVersionName(name: string): boolean {
  return isNumberedVersion(name) || isPointerName(name) || UNRELEASED_WORD.test(name);
}

/** The first of a file's folders that is named like a version, or "". */
export function versionFolderOf(file: string): string {
  return file.split("/").slice(0, -1).find(isVersionName) ?? "";
}

/** Sorts names by their numbers, the highest first. A name without a number stands for something newer still. */
export function newestFirst(a: string, b: string): number {
  const [first, second] = [numbersIn(a), numbersIn(b)];
  if (first.length === 0 || second.length === 0) return first.length - second.length;
  for (let at = 0; at < Math.max(first.length, second.length); at++) {
    const difference = (second[at] ?? 0) - (first[at] ?? 0);
    if (difference !== 0) return difference;
  }
  return 0;
}

function numbersIn(name: string): number[] {
  return (name.match(/\d+/g) ?? []).map(Number);
}

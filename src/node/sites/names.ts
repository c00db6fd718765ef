import { resolve, sep } from "node:path";
import { parseUrl } from "../../core/paths.ts";
import { isWebUrl } from "../open-site.ts";

/** Folder names that say nothing about what is in them. */
const GENERIC =
  /^(?:html|dist|build|_build|public|site|_site|out|docs?|www|latest|v?[\d.]+|[a-z]{2}(?:[-_]\w+)?)$/i;

/**
 * A short name for each location, such as "docs.python.org/3" or "git-doc". It comes from the location alone, so it
 * is known before the site has answered and never changes.
 */
export function namesOf(locations: string[]): string[] {
  const choices = locations.map(choicesOf);
  return choices.map(
    (own, index) =>
      own.find((name) => choices.every((other, at) => at === index || !other.includes(name))) ??
      (locations[index] as string),
  );
}

/** Shortest first. */
function choicesOf(location: string): string[] {
  if (isWebUrl(location)) {
    const url = parseUrl(location);
    return url ? [(url.host + url.pathname).replace(/\/(?:index\.html?)?$/, "")] : [];
  }
  const parts = resolve(location).split(sep).filter(Boolean);
  const telling = parts.findLastIndex((part) => !GENERIC.test(part));
  return parts
    .slice(0, Math.max(telling, 0) + 1)
    .map((_, index) => parts.slice(index).join("/"))
    .reverse();
}

/** The names that sources have if the user gives none. */
import { isIP } from "node:net";
import { resolve, sep } from "node:path";
import { parseUrl } from "../../core/paths.ts";

/** Names of folders and files that any project's docs may have, and so do not say whose they are. */
const GENERIC =
  /^(?:html|dist|build|_build|public|site|_site|out|output|www|src|content|pages|book|docs?|documentation|manual|api|reference|guides?|commands?|help|wiki|index|readme|llms(?:-\w+)?|openapi|swagger|latest|stable|current|v?[\d.]+|(?:en|de|es|fr|it|ja|ko|pt|ru|zh)(?:[-_]\w+)?)$/i;

const ENDING = /\.(?:html?|mdx?|markdown|txt|json|ya?ml|pdf)$/i;

/** A short name for each location, such as "docs.python.org/3" or "git-doc", that none of the others or `taken` has. */
export function namesOf(locations: string[], taken: string[] = []): string[] {
  const choices = locations.map(choicesOf);
  return choices.map(
    (own, index) =>
      own.find(
        (name) =>
          !taken.includes(name) && choices.every((other, at) => at === index || !other.includes(name)),
      ) ?? (locations[index] as string),
  );
}

/** Whether a location is a URL whose host says nothing of the site. Such a site goes by its title, once that is known. */
export function hasNamelessHost(location: string): boolean {
  const host = webUrlOf(location)?.hostname;
  return host !== undefined && (host === "localhost" || isIP(host.replace(/^\[|\]$/g, "")) > 0);
}

/** "Garden Tools 2.1 documentation" gives "garden-tools". */
export function nameFromTitle(title: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+(?:\.[\p{L}\p{N}]+)*/gu) ?? [];
  return words
    .filter((word) => !/^(?:the|docs?|documentation|manual|v?\d[\d.]*)$/.test(word))
    .slice(0, 3)
    .join("-");
}

function webUrlOf(location: string): URL | undefined {
  const url = parseUrl(location);
  return url?.protocol.startsWith("http") ? url : undefined;
}

/** The best first. */
function choicesOf(location: string): string[] {
  const url = webUrlOf(location);
  if (url) {
    const folder = url.pathname.replace(/\/(?:[^/]*\.(?:html?|mdx?|txt|json|ya?ml|pdf))?$/i, "");
    const inFull = [url.host + folder, url.host + url.pathname];
    const telling = folder.split("/").findLast((part) => part && !GENERIC.test(part));
    return hasNamelessHost(location)
      ? [telling ?? "localhost", ...inFull]
      : [url.host.replace(/^www\./, "") + folder, ...inFull];
  }
  const parts = resolve(location).replace(ENDING, "").split(sep).filter(Boolean);
  // All that is in a system's or a package's folder of docs belongs to that package.
  const ofPackage = parts.findLastIndex(
    (_, at) => parts[at - 1] === "node_modules" || parts.slice(at - 2, at).join() === "share,doc",
  );
  const telling =
    ofPackage >= 0
      ? ofPackage
      : Math.max(
          0,
          parts.findLastIndex((part) => !GENERIC.test(part)),
        );
  const own = parts.slice(telling, telling + (parts[telling]?.startsWith("@") ? 2 : 1)).join("/");
  return [
    own,
    ...parts
      .slice(0, telling + 1)
      .map((_, index) => parts.slice(index).join("/"))
      .reverse(),
  ];
}

/** The site's own rules about who may see what: `robots.txt`, and the `_headers` file of Netlify and Cloudflare. */
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { messageOf, SitehandError } from "../../core/failure.ts";
import { decodePage } from "../plumbing/text.ts";

/** One block of a `_headers` file. */
export interface HeaderRule {
  /** As it is written: a path or a whole URL, with `*` and `:name` in it. */
  pattern: string;
  /** The headers that it adds. Names are in lower case. */
  adds: [name: string, value: string][];
  /** The names of the headers that it takes away again, which Cloudflare writes as `! Name`. */
  removes: string[];
}

/**
 * The lines of a file in the site's root folder. A missing file has none. Rules that we do not see would let private
 * pages through, so a symbolic link is followed, and a file that cannot be read fails the build.
 */
export function linesOf(dir: string, file: "robots.txt" | "_headers"): string[] {
  const path = join(dir, file);
  try {
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return [];
    return decodePage(readFileSync(path)).split(/\r\n?|\n/);
  } catch (error) {
    throw new SitehandError(
      `Could not read ${path} (${messageOf(error)}), which may keep pages private; make it readable.`,
    );
  }
}

/**
 * Neither host's parser can be used here. Cloudflare's is not published as a library. Netlify's needs Node 22, and it
 * does not know rules that start with a host's name, so it would give their headers to the rule above.
 */
export function parseHeaderRules(lines: string[]): HeaderRule[] {
  const rules: HeaderRule[] = [];
  for (const line of lines.map((each) => each.trim())) {
    const [, removed] = /^!\s*(\S+)$/.exec(line) ?? [];
    const [, name, value = ""] = /^([\w-]+)\s*:\s*(.*)$/.exec(line) ?? [];
    if (/^(?:\/|https?:\/\/)/.test(line)) rules.push({ pattern: line, adds: [], removes: [] });
    else if (removed) rules.at(-1)?.removes.push(removed.toLowerCase());
    else if (name) rules.at(-1)?.adds.push([name.toLowerCase(), value]);
  }
  return rules;
}

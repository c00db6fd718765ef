import { encodePath } from "../../core/paths.ts";
import type { BuildOptions } from "../../pipeline/entry.ts";

/** What a generator knows of single pages once it has written them. A page is named by its file in the site. */
export interface GeneratorPages {
  /** The pages that its own search leaves out. */
  unsearched?: Iterable<string>;
  /** The pages' addresses below the site's root. */
  urls?: Iterable<[file: string, path: string]>;
}

/** The owner overrules these facts with `listed`, and with `cleanUrls: false`. */
export function withPageFacts(
  options: BuildOptions,
  { unsearched = [], urls = [] }: GeneratorPages,
): BuildOptions {
  const unlisted = [...[options.unlisted ?? []].flat(), ...[...unsearched].sort().map(globOf)];
  return {
    ...options,
    unlisted: unlisted.length > 0 ? unlisted : undefined,
    pageUrls: options.cleanUrls === false ? undefined : Object.fromEntries(urls),
  };
}

/** The glob that matches just this file. */
function globOf(file: string): string {
  return `/${encodePath(file.replace(/[*?[\]{}()!+@|\\]/g, "\\$&"))}`;
}

import { relative, sep } from "node:path";
import { decodePath, encodePath } from "../../core/paths.ts";

export interface WrittenTemplate {
  outputPath?: string | false;
  url?: string | false;
}

/** Eleventy's own URL for each page, which `addUrlTransform` can change. An incremental build names only some. */
export class EleventyUrls {
  readonly #paths = new Map<string, string>();

  add(output: string, results: WrittenTemplate[]): void {
    for (const { outputPath, url } of results) {
      if (outputPath && url && /^\/(?!\/)/.test(url))
        this.#paths.set(
          relative(output, outputPath).replaceAll(sep, "/"),
          encodePath(decodePath(url.slice(1))),
        );
    }
  }

  /** Translations may share a URL, for the host to choose between by language. Those keep their files' names. */
  distinct(): [file: string, path: string][] {
    const counts = new Map<string, number>();
    for (const path of this.#paths.values()) counts.set(path, (counts.get(path) ?? 0) + 1);
    return [...this.#paths].filter(([, path]) => counts.get(path) === 1);
  }
}

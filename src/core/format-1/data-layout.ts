/** Where a site that release 0.1 built keeps its data. */
import { type Manifest, OWN_FOLDER } from "../format/manifest.ts";
import { markdownFile } from "../format/records.ts";
import type { DataLayout } from "../reader/snapshot.ts";

export const FORMAT_1_LAYOUT: DataLayout = {
  dataPath: ({ build }, name) => `${OWN_FOLDER}/${build}/${name}.bin`,

  // In place of a twin's path, a record has the page's number.
  markdownPlace({ pagesPerMarkdown = 1 }: Manifest & { pagesPerMarkdown?: number }, { twin }) {
    return { name: markdownFile(Math.floor(Number(twin) / pagesPerMarkdown)), key: twin };
  },
};

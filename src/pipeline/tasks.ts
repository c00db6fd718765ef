import { mergeTerms, mergeText } from "./index/merge-shards.ts";
import { weighPages } from "./index/weigh-pages.ts";
import { packFile } from "./model/data-files.ts";
import { packMarkdown, writeDataFile } from "./output/data-files.ts";
import { writePage } from "./output/write-page.ts";
import { readPage } from "./read-page.ts";

/** Every function that is given to `Pool.map`. */
export const TASKS = {
  readPage,
  writePage,
  weighPages,
  mergeTerms,
  mergeText,
  packFile,
  packMarkdown,
  writeDataFile,
};

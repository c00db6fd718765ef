import { mergeTerms, mergeText } from "./index/merge-shards.ts";
import { weighPages } from "./index/weigh-pages.ts";
import { packFile } from "./model/data-files.ts";
import { toolkitOf } from "./model/toolkit.ts";
import { packMarkdown, writeDataFile } from "./output/data/data-files.ts";
import { writePage } from "./output/pages/write-page.ts";
import { readDocument, readDrawn, readOwnTwin } from "./read-document.ts";

/** Every function that is given to `Pool.map`. */
const tasks = {
  readDocument,
  readDrawn,
  readOwnTwin,
  writePage,
  weighPages,
  mergeTerms,
  mergeText,
  packFile,
  packMarkdown,
  writeDataFile,
};

export const TASKS = { tasks, toolsOf: toolkitOf };

import { packTextChunks, writeMarkdownData, writeTextChunk } from "./output/bulk-data.ts";
import { writePayload } from "./output/data-files.ts";
import { writePage } from "./output/write-page.ts";
import { readPage } from "./read-page.ts";

/** Every function that is given to `Pool.map`. */
export const TASKS = { readPage, writePage, packTextChunks, writePayload, writeTextChunk, writeMarkdownData };

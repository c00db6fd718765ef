import { deflateSync } from "node:zlib";
import { dataPath, stampOf } from "../../core/format/data-file.ts";
import { fileBudget } from "../model/data-files.ts";
import type { Writer, Written } from "../plumbing/folder/writer.ts";

/** For 10,000 pages. The scripts and the site-wide files make up the rest of 2,000. */
const MAX_DATA_FILES = 1950;

/** How many pages' Markdown must share a file, to fit in what the text chunks and `otherFiles` leave over. */
export function pagesPerMarkdown(pages: number, untwinned: number, otherFiles: number): number {
  const room = MAX_DATA_FILES * Math.max(1, pages / 10_000) - fileBudget(pages).text - otherFiles;
  return untwinned <= room ? 1 : Math.ceil(pages / Math.max(room, 1));
}

export interface PayloadJob {
  build: string;
  name: string;
  payload: Uint8Array | string;
}

export function writePayload({ build, name, payload }: PayloadJob, { writer }: { writer: Writer }): Written {
  return writePacked(dataPath(build, name), pack(payload), writer);
}

export function pack(payload: Uint8Array | string): Uint8Array {
  return deflateSync(payload, { level: 4 });
}

export function writePacked(path: string, packed: Uint8Array, writer: Writer): Written {
  return writer.own(path, Buffer.concat([stampOf(path), packed]));
}

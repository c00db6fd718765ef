/** What a mirror remembers between runs. It is private to sitehand, and holds no request header. */
import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { MIRROR_FOLDER, MIRROR_STATE, type MirrorOrigin, mirrorOriginOf } from "../../../pipeline/entry.ts";

export const OWN_FOLDER = MIRROR_FOLDER;

/** Why an address was asked for: as a page, as a list of pages or robots.txt, or as a file that a page loads. */
export type Role = "page" | "list" | "file";

/** What the host last said of one address. */
export interface Visit {
  role: Role;
  url: string;
  /** How many links it is from the first URL. */
  depth: number;
  etag?: string;
  lastModified?: string;
  /** The hash under which the content is stored. Absent for a redirect, a download and a `noindex` page. */
  body?: string;
  size?: number;
  redirect?: string;
  noindex?: true;
  nofollow?: true;
  /** The links of a `noindex` page, as its content is not kept. */
  links?: string[];
}

/** One of the site's files in the mirror's folder. */
export interface MirroredFile {
  /** Its hash among the stored contents. It is empty while the file is being replaced. */
  body: string;
  /** The address of a page. Redirect stubs and loaded files have none. */
  page?: string;
}

export interface MirrorState extends MirrorOrigin {
  visits: Visit[];
  files: Record<string, MirroredFile>;
  /** For a mirror of a folder or file: what that was like when it was read. */
  stamp?: string;
  /** The limits that the last run had. */
  limits?: Record<string, number>;
  /** The last run that ended with a build. `isWhole` is false if the host failed for some pages. */
  built?: { at: number; release: string; isWhole: boolean };
}

/** `undefined` if `dir` is no mirror, or its state is damaged. */
export function readState(dir: string): MirrorState | undefined {
  const state = mirrorOriginOf(dir) as MirrorState | undefined;
  return Array.isArray(state?.visits) && state.files ? state : undefined;
}

export function writeState(dir: string, state: MirrorState): void {
  writeWhole(join(dir, MIRROR_STATE), JSON.stringify(state));
}

/** A run that is killed leaves the old file or the new one, never a part. */
export function writeWhole(path: string, content: string | Uint8Array): void {
  writeFileSync(`${path}.new`, content);
  renameSync(`${path}.new`, path);
}

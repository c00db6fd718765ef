/** What a mirror remembers between runs. It is private to sitehand, and holds no request header. */
import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { FormatName } from "../../../pipeline/entry.ts";
import { MIRROR_FOLDER, MIRROR_STATE, type MirrorOrigin, mirrorOriginOf } from "../../../pipeline/entry.ts";
import type { Limits } from "../model/limits.ts";

export const OWN_FOLDER = MIRROR_FOLDER;

/** Why an address was asked for: as a page, as a list of pages or robots.txt, or as a file that a page loads. */
export type Role = "page" | "list" | "file";

export type FetchedFormat = FormatName | "llms";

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
  /** A page that release 0.2 fetched has none, and is HTML. */
  format?: FetchedFormat;
  redirect?: string;
  isPermanent?: true;
  noindex?: true;
  nofollow?: true;
}

export function isHtmlVisit({ role, format }: Visit): boolean {
  return format ? format === "html" : role === "page";
}

/** One of the site's files in the mirror's folder. */
export interface MirroredFile {
  /** Its hash among the stored contents. It is empty while the file is being replaced. */
  body: string;
  /** The address of a page. Redirect stubs and loaded files have none. */
  page?: string;
  /** The address of a file that a page loads. */
  loadedFrom?: string;
}

export interface MirrorState extends MirrorOrigin {
  visits: Visit[];
  files: Record<string, MirroredFile>;
  /** For a mirror of a folder or file: what that was like when it was read. */
  stamp?: string;
  /** The URL of the folder that was fetched. It can be wider or narrower than the `source`, which follows from the user's URL. */
  under?: string;
  /** The limits that the last run had, and those that left pages out. */
  limits?: Limits;
  reached?: (keyof Limits)[];
  /** Whether the last run had headers from the user. */
  hadHeaders?: boolean;
  /** What the last run failed for, though the site may have it. `kept` says that an earlier copy stands in its place. */
  missing?: { role: Role; url: string; reason: string; kept: boolean }[];
  /** Why the last run failed as a whole, if it did. */
  refreshError?: string;
  /** The last run that ended with a build. `isWhole` is false if some pages were missing. `release` is empty once a file has changed. */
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

import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { SitehandError } from "../../core/failure.ts";
import { MANIFEST_PATH } from "../../core/format/manifest.ts";
import { type BuildReport, build, type Options, RELEASE } from "../../pipeline/entry.ts";
import { type FetchRequest, fetchInto } from "./fetch-into.ts";
import { withMirrorFolder } from "./folder/own-folder.ts";
import { type MirrorState, writeState } from "./folder/state.ts";
import { hasFetchedPages } from "./folder/store.ts";
import type { FetchReport, MirrorReport } from "./model/report.ts";
import { Scope } from "./model/scope.ts";

export interface MirrorRequest extends FetchRequest {
  /** For the build. */
  options: Options;
}

/** Fetches the docs at a URL into a folder, or refreshes them there, and builds it. */
export function mirrorUrl(request: MirrorRequest): Promise<MirrorReport> {
  return fetchAnd(request, (state, dir) => buildMirror(state, dir, request));
}

/** The same for a mirror whose options never change, so that it is built only if a file has changed. */
export function updateMirror(request: MirrorRequest): Promise<FetchReport & { build?: BuildReport }> {
  return fetchAnd(request, async (state, dir) => {
    const isBuilt = state.built?.release === RELEASE && existsSync(join(dir, MANIFEST_PATH));
    return isBuilt ? undefined : buildMirror(state, dir, request);
  });
}

function buildMirror(
  state: MirrorState,
  dir: string,
  { options, onProgress }: MirrorRequest,
): Promise<BuildReport> {
  return build({ ...options, ...state.addresses, dir, onProgress });
}

function fetchAnd<T>(
  request: MirrorRequest,
  finish: (state: MirrorState, dir: string) => Promise<T>,
): Promise<FetchReport & { build: T }> {
  const dir = resolve(request.dir);
  return withMirrorFolder(dir, new Scope(request.url).folder, async (state) => {
    try {
      const report = { ...(await fetchInto(state, { ...request, dir })), build: await finish(state, dir) };
      const at = (request.onlyMissing && state.built?.at) || Date.now();
      const built = { at, release: RELEASE, isWhole: state.missing?.length === 0 };
      writeState(dir, { ...state, built, refreshError: undefined });
      return report;
    } catch (error) {
      if (!(error instanceof SitehandError)) throw error;
      if (state.built) writeState(dir, { ...state, refreshError: error.message });
      throw new SitehandError(error.message + whatIsLeft(dir, state), { cause: error });
    }
  });
}

function whatIsLeft(dir: string, { built }: MirrorState): string {
  if (built) return built.release ? " The mirror is as it was, and still works." : "";
  return hasFetchedPages(dir) ? " The next run goes on from here." : "";
}

import type { BuildOptions, BuildReport, Options } from "../../pipeline/entry.ts";
import { build as buildFolder, checkBuildOptions, RELEASE } from "../../pipeline/entry.ts";
import { type MirrorState, readState, writeState } from "./folder/state.ts";
import type { MirrorProgress } from "./model/report.ts";

/** These files would name addresses on the real site that do not exist there. */
const NOT_ON_THE_SITE = { llms: false, discovery: false } as const;

/** The options with which a build of `dir` keeps the pages' real addresses. None, if `dir` is no mirror of a URL. */
export function mirrorOptionsOf(dir: string): Partial<BuildOptions> {
  const addresses = readState(dir)?.addresses;
  return addresses ? { ...NOT_ON_THE_SITE, ...addresses } : {};
}

/** Makes the built site in `options.dir` usable by agents, in place. A mirror keeps its pages' real addresses. */
export async function build(options: BuildOptions): Promise<BuildReport> {
  checkBuildOptions(options);
  const ofMirror = Object.entries(mirrorOptionsOf(options.dir)).filter(
    ([name]) => options[name as keyof BuildOptions] === undefined,
  );
  return buildFolder({ ...options, ...Object.fromEntries(ofMirror) });
}

/** Builds a mirror whose files are in place, and records that. */
export async function buildMirror(
  dir: string,
  state: MirrorState,
  { options, onProgress }: { options: Options; onProgress(progress: MirrorProgress): void },
  isWhole: boolean,
): Promise<BuildReport> {
  const report = await buildFolder({ ...NOT_ON_THE_SITE, ...options, ...state.addresses, dir, onProgress });
  writeState(dir, { ...state, built: { at: Date.now(), release: RELEASE, isWhole } });
  return report;
}

import { type BuildReport, build, type Options, RELEASE } from "../../pipeline/entry.ts";
import { type MirrorState, writeState } from "./folder/state.ts";
import type { MirrorProgress } from "./model/report.ts";

/** Builds a mirror whose files and state are in place, and records that. */
export async function buildMirror(
  dir: string,
  state: MirrorState,
  { options, onProgress }: { options: Options; onProgress(progress: MirrorProgress): void },
  isWhole: boolean,
): Promise<BuildReport> {
  const report = await build({ ...options, ...state.addresses, dir, onProgress });
  writeState(dir, { ...state, built: { at: Date.now(), release: RELEASE, isWhole } });
  return report;
}

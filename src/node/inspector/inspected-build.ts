import type { Manifest } from "../../core/format/manifest.ts";
import { build, type LastBuild, lastBuildOf, loadConfig } from "../../pipeline/entry.ts";
import { manifestAt } from "../open-site.ts";

export interface InspectedBuild extends LastBuild {
  manifest: Manifest;
  /** Set if the report is not the build's own. */
  problem?: string;
}

const NOT_KEPT =
  "The last build's report is not here: the site was built somewhere else, by another release, or without the cache. " +
  "This is a dry run with the config file, which does not know that build's flags. Run sitehand again to see its own.";

/** The build in `dir`, with its own report if that was kept. Throws if there is no build. */
export async function inspectedBuildOf(dir: string, config: string | undefined): Promise<InspectedBuild> {
  const manifest = await manifestAt(dir);
  const last = lastBuildOf(dir);
  if (last) return { ...last, manifest };
  const options = { ...(await loadConfig(config)), dir };
  const report = await build({ ...options, dryRun: true, strict: false });
  return { options, report, manifest, problem: NOT_KEPT };
}

import type { PageGroup } from "../../core/format/manifest.ts";
import type { ToolProfile } from "../../core/format/profile.ts";
import { nearest } from "../../core/nearest.ts";
import { publicName } from "../../core/tools/describe.ts";
import { specOf, TOOL_NAMES, type ToolName } from "../../core/tools/specs.ts";
import type { Plan } from "../model/plan.ts";
import { OptionError } from "../options/check-keys.ts";
import type { Settings } from "../options/settings.ts";
import type { PageVersion } from "./versions/types.ts";

/** What the pages need to know in order to describe the site's tools. */
export function profileOf(
  site: { title: string; preset: Plan["preset"]; groups: PageGroup[]; versions: PageVersion[] },
  settings: Settings,
): ToolProfile {
  const { title, preset, groups } = site;
  const inUse = new Set(groups.map(({ version }) => version));
  const versions = [...new Set(site.versions.map(({ name }) => name))].filter((name) => inUse.has(name));
  const unreleased = versions.filter((name) =>
    groups.every(({ version, status }) => version !== name || status === "unreleased"),
  );
  const languages = [...new Set(groups.map(({ lang }) => lang))].sort();
  return {
    title,
    tools: toolsOf(preset, settings),
    prefix: settings.prefix,
    versions: versions.length > 0 ? versions : undefined,
    unreleased: unreleased.length > 0 ? unreleased : undefined,
    languages: languages.length > 1 ? languages : undefined,
  };
}

/** The preset's tools, narrowed by the `search` and `tools` options. */
export function toolsOf(
  preset: Plan["preset"],
  { tools, prefix, search }: Pick<Settings, "tools" | "prefix" | "search">,
): ToolName[] {
  const available = TOOL_NAMES.filter((name) => {
    const { toolSet, searches } = specOf(name);
    return (preset === "both" || toolSet === preset) && !(searches && search === false);
  });
  if (!tools) return available;
  const isNamed = (name: ToolName, given: string): boolean =>
    given === name || given === publicName(name, { prefix });
  const unknown = tools.find((given) => !available.some((name) => isNamed(name, given)));
  if (unknown !== undefined) {
    const names = nearest(unknown, available, String, available.length).join(", ");
    throw new OptionError(
      `The option "tools" names ${JSON.stringify(unknown)}, which this site does not have; choose from ${names}.`,
    );
  }
  return available.filter((name) => tools.some((given) => isNamed(name, given)));
}

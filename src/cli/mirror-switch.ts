/** `--mirror`, as `mcp`, `call` and `tools` take it. */
import type { Command } from "commander";
import type { Site } from "../core/tools/descriptor.ts";
import { DEFAULT_MAX_AGE_HOURS } from "../node/mirror/model/limits.ts";
import { explainFailure, openSite } from "../node/open-site.ts";
import type { MirrorSettings } from "../node/sites/mirrored-site.ts";
import { addFetchFlags, countFrom, type FetchFlags, headersOf, limitsOf } from "./mirror-flags.ts";
import { progressBar } from "./progress.ts";
import { printError, UsageError } from "./terminal.ts";

export interface MirrorSwitchFlags extends FetchFlags {
  mirror?: boolean;
  maxAge?: number;
  json?: boolean;
}

export function addMirrorSwitch(command: Command): Command {
  command.option("--mirror", "if a site has no build of its own, mirror it into your cache and use that");
  return addFetchFlags(command).option(
    "--max-age <hours>",
    `refresh a mirror that is older than this (default: ${DEFAULT_MAX_AGE_HOURS})`,
    countFrom(0),
  );
}

export function mirrorSettingsOf(
  { mirror, json: _, ...flags }: MirrorSwitchFlags,
  locations: string[],
): Pick<MirrorSettings, "headers" | "limits" | "maxAgeMs"> | undefined {
  const [flag] = Object.keys(flags).map((name) => name.replace(/[A-Z]/, "-$&").toLowerCase());
  if (!mirror && flag) throw new UsageError(`--${flag} works only together with --mirror; add that.`);
  const maxAgeMs = (flags.maxAge ?? DEFAULT_MAX_AGE_HOURS) * 60 * 60 * 1000;
  return mirror ? { headers: headersOf(flags, locations), limits: limitsOf(flags), maxAgeMs } : undefined;
}

/** Opens a site for a command that uses it once. A stale mirror answers first, and is refreshed before the command ends. */
export async function openForCommand(location: string, flags: MirrorSwitchFlags): Promise<Site> {
  const settings = mirrorSettingsOf(flags, [location]);
  if (!settings) return openSite(location);
  const { MirroredSite } = await import("../node/sites/mirrored-site.ts");
  const bar = progressBar();
  const { signal } = new AbortController();
  const log = (line: string): void => {
    bar.clear();
    printError(line);
  };
  const site = new MirroredSite(location, { ...settings, log, signal, onProgress: bar.update });
  void site.update().then(bar.clear);
  return site.open(signal, Number.POSITIVE_INFINITY).catch((error: unknown) => {
    throw explainFailure(location, error);
  });
}

/** The sources of `mcp`, `call` and `tools`, and the flags that say how they are read. */
import type { Command } from "commander";
import { messageOf } from "../core/failure.ts";
import type { Site } from "../core/tools/descriptor.ts";
import { DEFAULT_MAX_AGE_HOURS } from "../node/mirror/model/limits.ts";
import { openSite } from "../node/open-site.ts";
import { sharedSignal } from "../node/sites/waiting.ts";
import type { GatherSettings } from "../node/sources/gather.ts";
import { type GivenSources, givenSources } from "../node/sources/given.ts";
import { addFetchFlags, countFrom, type FetchFlags, headersOf, limitsOf } from "./mirror-flags.ts";
import { progressBar } from "./progress.ts";
import { printError, UsageError } from "./terminal.ts";

export interface SourceFlags extends FetchFlags {
  project?: boolean;
  config?: string;
  mirror?: boolean;
  maxAge?: number;
  json?: boolean;
}

export function addSourceFlags(command: Command): Command {
  command
    .option("--project", "the folder is a project: use the docs of the packages that it has installed")
    .option("--config <file>", 'add the "sources" of this config file')
    .option("--mirror", "if a site has no build of its own, mirror it into your cache and use that");
  return addFetchFlags(command).option(
    "--max-age <hours>",
    `refresh a mirror that is older than this (default: ${DEFAULT_MAX_AGE_HOURS})`,
    countFrom(0),
  );
}

export async function sourcesOf(
  args: string[],
  { project, config, mirror, json: _, ...flags }: SourceFlags,
): Promise<{ given: GivenSources; settings: Omit<GatherSettings, "signal"> }> {
  const given = await givenSources(args, { project, config });
  if (!project && given.sources.length === 0)
    throw new UsageError("There is no source; name a folder or a URL, or add --project.");
  const mirrors = Boolean(mirror || project || given.sources.some(({ name }) => name));
  const [flag] = Object.keys(flags).map((name) => name.replace(/[A-Z]/, "-$&").toLowerCase());
  if (!mirrors && flag) throw new UsageError(`--${flag} works only together with --mirror; add that.`);
  const headers = headersOf(
    flags,
    given.sources.map(({ location }) => location),
  );
  const maxAgeMs = (flags.maxAge ?? DEFAULT_MAX_AGE_HOURS) * 60 * 60 * 1000;
  return { given, settings: { mirrors, headers, limits: limitsOf(flags), maxAgeMs, log: printError } };
}

/**
 * Opens the sources for a command that uses them once, and waits until each can answer. A stale mirror answers first,
 * and is refreshed before the command ends.
 */
export async function openForCommand(args: string[], flags: SourceFlags): Promise<Site> {
  const { given, settings } = await sourcesOf(args, flags);
  const [first, second] = given.sources;
  if (first && !second && !settings.mirrors) return openSite(first.location);
  const { gatherSources, joinedError } = await import("../node/sources/gather.ts");
  const bar = progressBar();
  const signal = sharedSignal(new AbortController().signal);
  const log = (line: string): void => {
    bar.clear();
    printError(line);
  };
  let onProgress: GatherSettings["onProgress"] = bar.update;
  const { site, project, openings } = await gatherSources(given, {
    ...settings,
    log,
    signal,
    onProgress: (progress) => onProgress?.(progress),
  });
  const packages = project?.members ?? [];
  let done = 0;
  const reading = packages.map(async (member) => {
    await member.open(signal, Number.POSITIVE_INFINITY).catch(() => {});
    bar.update({ stage: "reading", done: ++done, total: packages.length });
  });
  const [outcomes] = await Promise.all([Promise.allSettled(openings), ...reading]);
  onProgress = undefined;
  bar.clear();
  const errors = [
    project?.problem ?? [],
    ...outcomes.map((each) => (each.status === "rejected" ? each.reason : [])),
  ].flat();
  if (errors.length === outcomes.length + Number(project !== undefined) && packages.length === 0)
    throw joinedError(errors);
  for (const error of errors) log(`warning: ${messageOf(error)}`);
  await site.refresh?.(signal);
  return site;
}

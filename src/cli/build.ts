import type { Command } from "commander";
import type { BuildOptions } from "../pipeline/entry.ts";
import { build, loadConfig, mirrorOptionsOf } from "../pipeline/entry.ts";
import { addBuildFlags, type BuildFlags } from "./build-flags.ts";
import { dryRunListing, summaryOf } from "./build-summary.ts";
import { progressBar } from "./progress.ts";
import { print, printError, printJson } from "./terminal.ts";

export function addBuild(program: Command): void {
  const command = program
    .command("build", { isDefault: true })
    .description("make the built site in <dir> usable by agents, in place")
    .argument("<dir>", "the folder that your generator wrote");
  addBuildFlags(command).action(run);
}

async function run(dir: string, { config, json, ...flags }: BuildFlags): Promise<void> {
  const options = { ...(await loadConfig(config)), ...mirrorOptionsOf(dir), ...flags };
  const bar = progressBar();
  const onWarning: BuildOptions["onWarning"] = ({ code, message }) => {
    bar.clear();
    printError(`warning (${code}): ${message}`);
  };
  const report = await build({ ...options, dir, onProgress: bar.update, onWarning }).finally(bar.clear);
  for (const { message } of report.notices) printError(`note: ${message}`);
  if (json) printJson(report);
  else print(report.dryRun ? dryRunListing(report) : summaryOf(report, dir));
}

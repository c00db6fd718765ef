import type { Command } from "commander";
import { explainPage, explanationText, lastBuildOf, loadConfig, mirrorOptionsOf } from "../pipeline/entry.ts";
import { addOptionFlags, type BuildFlags } from "./build-flags.ts";
import { print, printJson } from "./terminal.ts";

export function addExplain(program: Command): void {
  const command = program
    .command("explain")
    .description("say how a page is read, what is dropped from it, and why it is or is not published")
    .argument("<dir>", "the site's folder")
    .argument("<page>", "the page's file or address");
  addOptionFlags(command).option("--json", "print all of it as JSON").action(run);
}

/** With no config file named, the last build's options count, as an integration or flags may have given them. */
async function run(dir: string, page: string, { config, json, ...flags }: BuildFlags): Promise<void> {
  const built = config === undefined ? lastBuildOf(dir)?.options : undefined;
  const options = { ...(built ?? (await loadConfig(config))), ...mirrorOptionsOf(dir), ...flags, dir };
  const explanation = await explainPage(options, page);
  if (json) printJson(explanation);
  else print(explanationText(explanation));
}

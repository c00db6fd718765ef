import type { Command } from "commander";
import { counted } from "../core/text.ts";
import { clean } from "../pipeline/entry.ts";
import { print, printError, printJson } from "./terminal.ts";

export function addClean(program: Command): void {
  program
    .command("clean")
    .description("take out all that build added; every page gets its original bytes back")
    .argument("<dir>", "a built site's folder")
    .option("--json", "print the report as JSON")
    .action(async (dir: string, { json }: { json?: boolean }) => {
      const report = await clean({ dir });
      for (const file of report.kept) printError(`note: ${file} may hold edits of yours, so it stays.`);
      for (const site of report.innerSites ?? [])
        printError(`note: ${site} was built as a site of its own, so it is left alone.`);
      if (json) printJson(report);
      else if (report.restored.length + report.removed.length === 0)
        print(`${dir} holds nothing to take out.`);
      else print(`Restored ${counted(report.restored.length, "page")}, and removed what sitehand had added.`);
    });
}

import type { Command } from "commander";
import { messageOf } from "../core/failure.ts";
import { isErrorResult } from "../core/tools/results.ts";
import { addMirrorSwitch, type MirrorSwitchFlags, openForCommand } from "./mirror-switch.ts";
import { parseJson } from "./parse-json.ts";
import { printJson, UsageError } from "./terminal.ts";

export function addCall(program: Command): void {
  addMirrorSwitch(program.command("call"))
    .description("call one tool and print its result as JSON")
    .argument("<dir|url>", "a built site's folder, or a deployed site's URL")
    .argument("<tool>", "the tool's name, as `sitehand tools` prints it")
    .argument("[json]", "the tool's input", "{}")
    .option("--json", "print errors as JSON too")
    .action(async (location: string, tool: string, json: string, flags: MirrorSwitchFlags) => {
      const input = parseJson(json, "The tool's input");
      const site = await openForCommand(location, flags);
      // A call rejects only for a tool that the site does not have.
      const result = await site.call(tool, input).catch((error: unknown) => {
        throw new UsageError(messageOf(error));
      });
      printJson(result);
      if (isErrorResult(result)) process.exitCode = 1;
    });
}

import type { Command } from "commander";
import { messageOf } from "../core/failure.ts";
import { isErrorResult } from "../core/tools/results.ts";
import { sourceIn } from "../node/sources/given.ts";
import { parseJson } from "./parse-json.ts";
import { addSourceFlags, openForCommand, type SourceFlags } from "./source-flags.ts";
import { printJson, UsageError } from "./terminal.ts";

export function addCall(program: Command): void {
  addSourceFlags(program.command("call"))
    .description("call one tool and print its result as JSON")
    .usage("[options] <source> [name=source...] <tool> [json]")
    .argument("<source>", "a built site's folder, a deployed site's URL, a project's folder, or name=source")
    .argument("<tool>", "the tool's name, as `sitehand tools` prints it")
    .argument("[json...]", "the tool's input (default: {})")
    .option("--json", "print errors as JSON too")
    .action(async (first: string, second: string, rest: string[], flags: SourceFlags) => {
      const args = [first, second, ...rest];
      const toolAt = args.findIndex((arg, at) => at > 0 && !sourceIn(arg).name);
      const [tool, json = "{}", extra] = toolAt < 0 ? [] : args.slice(toolAt);
      if (tool === undefined || extra !== undefined)
        throw new UsageError(
          "After the sources, give the tool's name, and its input as one argument in quotes.",
        );
      const input = parseJson(json, "The tool's input");
      const site = await openForCommand(args.slice(0, toolAt), flags);
      // A call rejects only for a tool that the site does not have.
      const result = await site.call(tool, input).catch((error: unknown) => {
        throw new UsageError(messageOf(error));
      });
      printJson(result);
      if (isErrorResult(result)) process.exitCode = 1;
    });
}

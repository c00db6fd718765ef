import type { Command } from "commander";
import type { ToolDescriptor } from "../core/tools/descriptor.ts";
import { addSourceFlags, openForCommand, type SourceFlags } from "./source-flags.ts";
import { print, printJson } from "./terminal.ts";

export function addTools(program: Command): void {
  addSourceFlags(program.command("tools"))
    .description("print the tools of a built or deployed site")
    .argument(
      "<source...>",
      "a built site's folder, a deployed site's URL, a project's folder, or name=source",
    )
    .option("--json", "print an array of descriptors")
    .action(async (args: string[], flags: SourceFlags) => {
      const { tools } = await openForCommand(args, flags);
      if (flags.json) printJson(tools);
      else print(tools.map(describe).join("\n\n"));
    });
}

function describe({ name, description, inputSchema: { properties, required } }: ToolDescriptor): string {
  const inputs = Object.entries(properties).map(([key, schema]) => {
    const note = required?.includes(key)
      ? ", required"
      : schema.default === undefined
        ? ""
        : `, default ${schema.default}`;
    return `    ${key} (${schema.enum?.join(" | ") ?? schema.type}${note}): ${schema.description}`;
  });
  return [name, `  ${description}`, ...inputs].join("\n");
}

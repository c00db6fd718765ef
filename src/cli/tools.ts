import type { Command } from "commander";
import type { ToolDescriptor } from "../core/tools/descriptor.ts";
import { addMirrorSwitch, type MirrorSwitchFlags, openForCommand } from "./mirror-switch.ts";
import { print, printJson } from "./terminal.ts";

export function addTools(program: Command): void {
  addMirrorSwitch(program.command("tools"))
    .description("print the tools of a built or deployed site")
    .argument("<dir|url>", "a built site's folder, or a deployed site's URL")
    .option("--json", "print an array of descriptors")
    .action(async (location: string, flags: MirrorSwitchFlags) => {
      const { tools } = await openForCommand(location, flags);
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

import type { Command } from "commander";
import { addMirrorSwitch, type MirrorSwitchFlags, mirrorSettingsOf } from "./mirror-switch.ts";
import { printError } from "./terminal.ts";

export function addMcp(program: Command): void {
  const command = program
    .command("mcp")
    .description("offer the tools of one or more sites as an MCP server on stdio")
    .argument("<dir|url...>", "built sites' folders, or deployed sites' URLs");
  addMirrorSwitch(command).action(async (locations: string[], flags: MirrorSwitchFlags) => {
    const mirror = mirrorSettingsOf(flags, locations);
    // Imported here, so that the other commands start without the MCP SDK.
    const { serveOnStdio } = await import("../node/sites/serve-stdio.ts");
    await serveOnStdio(locations, { mirror, log: printError });
  });
}

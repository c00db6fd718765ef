import type { Command } from "commander";
import { addSourceFlags, type SourceFlags, sourcesOf } from "./source-flags.ts";

export function addMcp(program: Command): void {
  const command = program
    .command("mcp")
    .description("offer the tools of sites, or of a project's packages, as an MCP server on stdio")
    .argument("[source...]", "built sites' folders, deployed sites' URLs, or name=source");
  addSourceFlags(command).action(async (args: string[], flags: SourceFlags) => {
    const { given, settings } = await sourcesOf(args, flags);
    // Imported here, so that the other commands start without the MCP SDK.
    const { serveOnStdio } = await import("../node/sources/serve-stdio.ts");
    await serveOnStdio(given, settings);
  });
}

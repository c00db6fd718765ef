import type { Command } from "commander";

export function addMcp(program: Command): void {
  program
    .command("mcp")
    .description("offer a site's tools as an MCP server on stdio")
    .argument("<dir|url>", "a built site's folder, or a deployed site's URL")
    .action(async (location: string) => {
      // Imported here, so that the other commands start without the MCP SDK.
      const { serveOnStdio } = await import("../node/serve-stdio.ts");
      await serveOnStdio(location);
    });
}

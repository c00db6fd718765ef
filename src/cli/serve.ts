import { type Command, InvalidArgumentError } from "commander";
import type { ServeReport } from "../node/command-reports.ts";
import type { Preview } from "../node/serve/serve.ts";
import { print, printError, printJson } from "./terminal.ts";

const USUAL_PORT = 4747;

interface ServeFlags {
  port?: number;
  host?: string;
  config?: string;
  json?: boolean;
}

export function addServe(program: Command): void {
  program
    .command("serve")
    .description("preview a built site, with the inspector and an MCP endpoint at /mcp")
    .argument("<dir>", "a built site's folder")
    .option("--port <number>", `the port (default: ${USUAL_PORT}, or a free one if that is taken)`, parsePort)
    .option("--host <address>", "the address to listen on (default: 127.0.0.1)", parseHost)
    .option("--config <file>", "the config file that the site was built with, for the inspector")
    .option("--json", "print the URLs as JSON")
    .action(async (dir: string, flags: ServeFlags) => {
      const { url, inspectorUrl } = await start(dir, flags);
      const mcpUrl = `${url}mcp`;
      if (flags.json) printJson({ url, mcpUrl, inspectorUrl } satisfies ServeReport);
      else print(`Site       ${url}\nMCP        ${mcpUrl}\nInspector  ${inspectorUrl}`);
      printError("Press Ctrl+C to stop.");
    });
}

async function start(dir: string, { port, host, config }: ServeFlags): Promise<Preview> {
  // Imported here, so that the other commands start without the MCP SDK.
  const { serve } = await import("../node/serve/serve.ts");
  return serve({ dir, host, config, port: port ?? USUAL_PORT }).catch((error: Error) => {
    const isTaken = (error.cause as NodeJS.ErrnoException | undefined)?.code === "EADDRINUSE";
    if (isTaken && port === undefined) return serve({ dir, host, config });
    throw error;
  });
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("Give a number from 0 to 65535; 0 takes any free port.");
}

/** Node takes an empty host, which an unset shell variable gives, to mean every address. */
function parseHost(text: string): string {
  if (text.trim()) return text.replace(/^\[(.*)\]$/, "$1");
  throw new InvalidArgumentError("Give an address, such as 127.0.0.1 or 0.0.0.0.");
}

/** Installs a project, and starts `sitehand mcp --project` in it. */
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { ROOT, WORK } from "./programs.ts";

export interface Reply {
  results?: { site: string; match: number }[];
  unmatched?: string[];
  hint?: string;
}

export type Ask = (input: object) => Promise<Reply>;

export interface StartedServer {
  client: Client;
  pid: number;
  ask: Ask;
  /** The times until the handshake, until the first reply with results, and until one from all the packages. */
  handshakeMs: number;
  firstMs: number;
  allMs: number;
}

/** Holds the versions still, without a lockfile. */
const PUBLISHED_BEFORE = "2026-12-31";

export function installProject(name: string, manifest: string): string {
  const dir = join(WORK, name);
  const stamp = join(dir, "node_modules/.installed");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === manifest) return dir;
  mkdirSync(dir, { recursive: true });
  writeFileSync(join(dir, "package.json"), manifest);
  const flags = [
    "--ignore-scripts",
    "--prefer-offline",
    "--no-audit",
    "--legacy-peer-deps",
    `--before=${PUBLISHED_BEFORE}`,
  ];
  execFileSync("npm", ["install", ...flags], { cwd: dir, stdio: "pipe" });
  writeFileSync(stamp, manifest);
  return dir;
}

/** `onStart` gets the server's process id as soon as it runs. */
export async function startServer(
  cwd: string,
  cache: string,
  onStart?: (pid: number) => void,
): Promise<StartedServer> {
  const startedAt = performance.now();
  const client = new Client({ name: "bench", version: "1" }, { versionNegotiation: { mode: "legacy" } });
  const args = [join(ROOT, "dist/cli.js"), "mcp", "--project"];
  const transport = new StdioClientTransport({
    command: process.execPath,
    args,
    cwd,
    env: { SITEHAND_CACHE: cache },
  });
  await client.connect(transport);
  const handshakeMs = performance.now() - startedAt;
  const pid = transport.pid as number;
  onStart?.(pid);
  const ask: Ask = async (input) =>
    (await client.callTool({ name: "search_documentation", arguments: { ...input } }))
      .structuredContent as Reply;
  let firstMs: number | undefined;
  for (;;) {
    const reply = await ask({ query: "options" });
    const ms = performance.now() - startedAt;
    if (reply.results?.length) firstMs ??= ms;
    if (!JSON.stringify(reply).includes("still being read"))
      return { client, pid, ask, handshakeMs, firstMs: firstMs ?? ms, allMs: ms };
  }
}

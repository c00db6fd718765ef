// The processor time that the worker's code takes for one MCP call on the Django docs. The files are in memory, and
// the handler runs in Node, on the engine that Cloudflare uses too. Usage: node scripts/worker-cpu.js
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { createHandler } from "../dist/worker.js";
import { copyRealSite } from "./real-sites.js";

const HEADERS = { "Content-Type": "application/json", Accept: "application/json, text/event-stream" };

/** The built site's files by their URL paths. Another process builds it, so that this one starts cold. */
function builtFiles() {
  const dir = copyRealSite("django", mkdtempSync(join(tmpdir(), "sitehand-worker-")));
  execFileSync(process.execPath, [join(import.meta.dirname, "../dist/cli.js"), dir], { stdio: "ignore" });
  const paths = readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && /\.(?:bin|json|md)$/.test(entry.name))
    .map((entry) => join(entry.parentPath, entry.name));
  const files = new Map(paths.map((path) => [`/${relative(dir, path)}`, readFileSync(path)]));
  rmSync(dir, { recursive: true });
  return files;
}

const files = builtFiles();
let reads = 0;
const handler = createHandler({
  read(path) {
    reads++;
    return new Response(files.get(path), { status: files.has(path) ? 200 : 404 });
  },
});
const costs = {};

async function call(name, input) {
  const body = JSON.stringify({
    jsonrpc: "2.0",
    id: 1,
    method: "tools/call",
    params: { name, arguments: input },
  });
  const request = new Request("https://example.com/mcp", { method: "POST", headers: HEADERS, body });
  const [before, readsBefore] = [process.cpuUsage(), reads];
  const reply = await (await handler(request)).text();
  const { user, system } = process.cpuUsage(before);
  costs[name] = [...(costs[name] ?? []), { ms: (user + system) / 1000, reads: reads - readsBefore }];
  const { result } = JSON.parse(/^data: (.*)$/m.exec(reply)[1]);
  if (result.isError) throw new Error(reply);
  return result.structuredContent;
}

const lines = readFileSync(new URL("../bench/queries/django.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n");
for (const line of lines) {
  const { results } = await call("search_documentation", { query: JSON.parse(line).query });
  if (results[0]) await call("get_page", { url: results[0].url });
}
for (const [name, calls] of Object.entries(costs)) {
  const sorted = calls.map(({ ms }) => ms).sort((a, b) => a - b);
  const at = (share) => sorted[Math.floor(share * sorted.length)].toFixed(1);
  const mostFiles = Math.max(...calls.map((each) => each.reads));
  console.log(
    `${name}: ${calls.length} calls, first ${calls[0].ms.toFixed(0)} ms, median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, at most ${mostFiles} files`,
  );
}

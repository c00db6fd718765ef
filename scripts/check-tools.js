// Other people's programs that check sitehand. They are large, so they go into .cache/ on first use.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const TOOLS = {
  afdocs: ["afdocs", "0.24.0"],
  // The stable line knows no protocol revision after 2025.
  conformance: ["@modelcontextprotocol/conformance", "0.2.0-alpha.12"],
  "gh-pages": ["gh-pages", "6.3.0"],
  lighthouse: ["lighthouse", "13.8.0"],
  skills: ["skills", "1.5.18"],
  "vercel-routing": ["@vercel/routing-utils", "6.6.1"],
  // The last that runs on Node 20.
  miniflare: ["miniflare", "4.20260426.0"],
};

const CACHE = fileURLToPath(new URL("../.cache/tools/", import.meta.url));

/** The folder of a tool's package. */
export function checkTool(tool) {
  const [name, version] = TOOLS[tool];
  const prefix = join(CACHE, `${tool}-${version}`);
  if (!existsSync(prefix)) {
    const work = `${prefix}.${process.pid}`;
    mkdirSync(work, { recursive: true });
    const flags = ["--prefix", work, "--ignore-scripts", "--no-audit", "--no-fund"];
    execFileSync("npm", ["install", ...flags, `${name}@${version}`], { stdio: "pipe" });
    renameSync(work, prefix);
  }
  return join(prefix, "node_modules", name);
}

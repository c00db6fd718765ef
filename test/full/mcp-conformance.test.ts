import { execFile } from "node:child_process";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { checkTool } from "../../scripts/check-tools.js";
import { node24 } from "../../scripts/node24.js";
import { serve } from "../../src/node/serve/serve.ts";
import { MCP_SITE } from "../support/mcp.ts";
import { builtSite, readFiles, tempDir } from "../support/site.ts";

/**
 * Each scenario with how many of its checks must pass. The suite's others need sessions, prompts, resources, or
 * tools of the suite's own design.
 */
const SCENARIOS = [
  ["server-initialize", "2025-11-25", 2],
  ["ping", "2025-11-25", 2],
  ["tools-list", "2025-11-25", 3],
  ["dns-rebinding-protection", "2025-11-25", 2],
  ["server-stateless", "2026-07-28", 24],
  ["tools-list", "2026-07-28", 4],
  ["dns-rebinding-protection", "2026-07-28", 2],
  ["caching", "2026-07-28", 4],
  ["http-header-validation", "2026-07-28", 14],
];

/** How the suite fails a check that needs one of those things. */
const DOES_NOT_APPLY =
  /does not list the diagnostic tool|^(?:prompts|resources)\/\S+ returned JSON-RPC error -32601/;

let preview;
beforeAll(async () => {
  preview = await serve({ dir: (await builtSite(MCP_SITE)).dir });
});
afterAll(() => preview.close());

test.each(SCENARIOS)("%s (%s)", async (scenario, revision, passing) => {
  const output = tempDir();
  const suite = join(checkTool("conformance"), "dist/index.js");
  const flags = [
    "--url",
    `${preview.url}mcp`,
    "--scenario",
    scenario,
    "--spec-version",
    revision,
    "-o",
    output,
  ];
  await new Promise((resolve) => execFile(node24(), [suite, "server", ...flags], resolve));
  const checks = Object.values(readFiles(output, "utf8")).flatMap((json) => JSON.parse(json));
  const faults = checks.filter(({ status }) => status === "FAILURE" || status === "WARNING");
  expect(faults.filter(({ errorMessage }) => !DOES_NOT_APPLY.test(errorMessage))).toEqual([]);
  expect(checks.filter(({ status }) => status === "SUCCESS")).toHaveLength(passing);
});

import { expect, test } from "vitest";
import { sitehand } from "../support/cli.ts";
import { docsHost } from "../support/docs-host.ts";
import { overStdio } from "../support/mcp.ts";
import { page, tempDir } from "../support/site.ts";

test("a call that waits for a mirror reports progress, and the mirror can then be listed and removed", async () => {
  const { promise: reported, resolve: onprogress } = withResolvers();
  const host = await docsHost({
    "*": ({ url }) =>
      url === "/kiln/" ? reported.then(() => page("Kiln", "<p>Fire slowly.</p>")) : undefined,
  });
  const env = { ...process.env, SITEHAND_CACHE: tempDir() };
  const client = await overStdio(`pots=${host.origin}/kiln/`, undefined, env);
  const call = { name: "search_documentation", arguments: { query: "fire" } };
  const { structuredContent } = await client.callTool(call, { onprogress });
  expect((await reported).message).toContain(`Mirroring ${host.origin}/kiln/`);
  expect(structuredContent.results).toMatchObject([{ site: "pots" }]);

  const mirrors = async (...args) =>
    JSON.parse((await sitehand(["mirrors", "--json", ...args], { env })).stdout);
  expect(await mirrors()).toMatchObject([{ name: "kiln", source: `${host.origin}/kiln/` }]);
  await mirrors("--remove", "kiln");
  expect(await mirrors()).toEqual([]);
});

function withResolvers() {
  let resolve;
  return {
    promise: new Promise((given) => {
      resolve = given;
    }),
    resolve,
  };
}

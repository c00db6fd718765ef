import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, expect, test } from "vitest";
import { markdownOf } from "../support/markdown.ts";
import { projectWith } from "../support/npm-tools.ts";

const PACKAGES = {
  "@expressive-code/plugin-collapsible-sections": "0.44.2",
  "@expressive-code/plugin-line-numbers": "0.44.2",
  "@shikijs/transformers": "3.23.0",
  "@shikijs/twoslash": "3.23.0",
  "expressive-code": "0.44.2",
  shiki: "3.23.0",
  typescript: "5.9.3",
};

let tools;
beforeAll(async () => {
  const entry = join(await projectWith("highlighters", PACKAGES), "index.js");
  const names = [...Object.keys(PACKAGES).filter((name) => name !== "typescript")];
  const exports = names.map((name) => `export * from "${name}";`);
  writeFileSync(entry, [...exports, 'export { toHtml } from "expressive-code/hast";'].join("\n"));
  tools = await import(pathToFileURL(entry).href);
});

const fence = (language, ...lines) => [`\`\`\`${language}`, ...lines, "```"].join("\n");

async function shiki(code, transformer) {
  return markdownOf(await tools.codeToHtml(code, { lang: "ts", theme: "nord", transformers: [transformer] }));
}

async function expressiveCode(code, language, meta) {
  const engine = new tools.ExpressiveCode({
    plugins: [tools.pluginLineNumbers(), tools.pluginCollapsibleSections()],
  });
  return markdownOf(tools.toHtml((await engine.render({ code, language, meta })).renderedGroupAst));
}

test("Shiki's changed lines are a diff", async () => {
  expect(
    await shiki("moor()\n  wait(1)// [!code --]\n  wait(2)// [!code ++]", tools.transformerNotationDiff()),
  ).toBe(fence("diff", " moor()", "-  wait(1)", "+  wait(2)"));
});

test.each(["rendererRich", "rendererClassic"])(
  "Twoslash's %s leaves only code in the fence",
  async (renderer) => {
    const code = "// @errors: 2322\nconst depth = 1\n//    ^?\nlet name: string = depth";
    const [block, notes] = (
      await shiki(code, tools.transformerTwoslash({ renderer: tools[renderer]() }))
    ).split("\n\n");
    expect(block).toBe(fence("", "const depth = 1", "let name: string = depth"));
    expect(notes.split("\n")).toEqual([
      "- `const depth = 1`: const depth: 1",
      expect.stringContaining(
        "- `let name: string = depth`: Type 'number' is not assignable to type 'string'.",
      ),
    ]);
  },
);

test.each([
  ["a\nb\n\nc", "js", "del={1} ins={2-3}", fence("diff", "-a", "+b", "+", " c")],
  ["-a\n+b\n c", "diff", "", fence("diff", "-a", "+b", " c")],
  ["f(slow, fast)", "js", 'del="slow, " ins="fast"', fence("diff", "-f(slow, )", "+f(fast)")],
  ["1\n  b\n\nd", "js", 'title="a.js" collapse={2-3} {1}', `a.js\n\n${fence("js", "1", "  b", "", "d")}`],
])("Expressive Code's %j in %s with %j", async (code, language, meta, markdown) => {
  expect(await expressiveCode(code, language, meta)).toBe(markdown);
});

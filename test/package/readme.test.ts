import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { CLI, sitehand } from "../support/cli.ts";
import { tempDir } from "../support/site.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const README = readFileSync(join(ROOT, "README.md"), "utf8");

const commands = [...README.matchAll(/^npx sitehand ([^#\n]+)/gm)].map(([, line]) =>
  line.match(/'[^']*'|\S+/g).map((argument) => argument.replaceAll("'", "")),
);
const command = (first) => commands.find(([name]) => name === first);

const cwd = tempDir();
beforeAll(async () => {
  cpSync(join(ROOT, "demo/site"), join(cwd, "dist"), { recursive: true });
  expect((await sitehand(command("dist"), { cwd })).code).toBe(0);
});

// The lines with mcp need a project or the network, so test/project/ and test/full/mirror-commands.test.ts
// run them on a project and a host of their own.
test("every other sitehand command in the README is run here", () => {
  expect(commands.map(([name]) => name)).toEqual(["dist", "serve", "check", "dist", "mcp", "mcp", "call"]);
});

test("the flag for visitors adds the dialog", async () => {
  expect((await sitehand(commands[3], { cwd })).code).toBe(0);
  expect(existsSync(join(cwd, "dist/sitehand/ui.css"))).toBe(true);
});

test("the call gives the answer that is shown", async () => {
  const { stdout } = await sitehand(command("call"), { cwd });
  expect(JSON.parse(stdout)).toEqual(JSON.parse(/```json\n(.*?)```/s.exec(README)[1]));
});

test("serve prints a URL that serves the site", async () => {
  const server = spawn(process.execPath, [CLI, ...command("serve")], { cwd });
  onTestFinished(() => server.kill());
  const [url] = /http:\/\/\S+/.exec(await once(server.stdout, "data"));
  expect(await (await fetch(url)).text()).toContain('<meta name="sitehand"');
});

describeInBrowser("check", () => {
  test("finds nothing to fix", async () => {
    expect((await sitehand(command("check"), { cwd })).code).toBe(0);
  });
});

test("the script behind npm start answers its question", () => {
  const output = execFileSync(process.execPath, ["scripts/demo.js"], {
    cwd: ROOT,
    encoding: "utf8",
    stdio: "pipe",
  });
  expect(output).toContain('"url": "/guide/expiry.html#size-limit"');
});

test("the manual's links lead to its files and headings", () => {
  const slug = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-");
  const pages = [
    "README.md",
    "examples/worker/README.md",
    ...readdirSync(join(ROOT, "docs"), { recursive: true })
      .filter((name) => name.endsWith(".md"))
      .map((name) => `docs/${name}`),
  ];
  const broken = pages.flatMap((page) => {
    const prose = readFileSync(join(ROOT, page), "utf8").replace(/```.*?```|`[^`\n]*`/gs, "");
    return [...prose.matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].flatMap(([link, path, anchor]) => {
      const target = path ? join(ROOT, dirname(page), path) : join(ROOT, page);
      const headings = () =>
        [...readFileSync(target, "utf8").matchAll(/^#+ (.*)/gm)].map(([, text]) => slug(text));
      return existsSync(target) && (!anchor || headings().includes(anchor)) ? [] : [`${page} ${link}`];
    });
  });
  expect(broken).toEqual([]);
});

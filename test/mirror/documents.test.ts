import { expect, test } from "vitest";
import { clean } from "../../src/index.ts";
import { docsHost, linking, mirrorOf, plain, redirect } from "../support/docs-host.ts";
import { builtSite, readFiles } from "../support/site.ts";

const SHELL = '<!doctype html><title>Hive</title><div id="root"></div><script src="/app.js"></script>';
const PDF = `%PDF-1.4
1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj
2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj
3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 400 400]/Contents 4 0 R/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>endobj
4 0 obj<</Length 62>>stream
BT /F 12 Tf 50 200 Td (Bees seal every gap with propolis.) Tj ET
endstream endobj
trailer<</Root 1 0 R>>`;
const download = (body) => plain(body, "application/octet-stream");
const fileList = (path, ...names) =>
  `<title>Index of ${path}</title><h1>Index of ${path}</h1>${names.map((name) => `<a href="${name}">${name}</a>`).join("\n")}`;
const description = (schema) =>
  plain(
    JSON.stringify({
      openapi: "3.0.0",
      info: { title: "Hives", version: "1" },
      paths: { "/hives": { get: { summary: "List hives", parameters: [schema], responses: {} } } },
    }),
    "application/json",
  );

async function mirrored(path, routes) {
  const host = await docsHost(routes);
  const mirror = mirrorOf(host, path);
  const report = await mirror.run();
  const order = async () =>
    (await mirror.call("list_pages")).pages.map(({ url }) => url.slice(host.origin.length));
  return { host, mirror, report, order };
}

test("a file server's folder of Markdown and MDX gives pages with anchors and working links", async () => {
  const { host, mirror, order } = await mirrored("/docs/", {
    "/docs/": fileList(
      "/docs/",
      "../",
      "?C=N;O=D",
      ".git/",
      "node_modules/",
      "Makefile",
      "README.md",
      "care/",
    ),
    "/docs/README.md": download(
      "# Bees\n\nRead [smoke](care/smoke.mdx#puffing), then [combs](care/combs.md).",
    ),
    "/docs/care/": fileList("/docs/care/", "combs.md", "smoke.mdx"),
    "/docs/care/combs.md": plain(
      Buffer.from("# Combs\n\nCrème wax.", "latin1"),
      "text/markdown; charset=latin1",
    ),
    "/docs/care/smoke.mdx": download('import A from "a"\n\n# Smoke\n\n## Puffing\n\n<A>Use burlap.</A>'),
  });
  expect(await order()).toEqual(["/docs/README.md", "/docs/care/smoke.mdx", "/docs/care/combs.md"]);
  expect(await mirror.found("burlap")).toEqual(["/docs/care/smoke.mdx#puffing"]);
  expect(host.paths().filter((path) => /git|node_|Makefile|\?/.test(path))).toEqual([]);
  const [, link] = /smoke\]\((.*?)\)/.exec(
    (await mirror.call("get_page", { url: "/docs/README.md" })).content,
  );
  expect((await mirror.call("get_page", { url: link })).content).toContain("burlap");
  expect((await mirror.call("get_page", { url: "/docs/care/combs.md" })).content).toContain("Crème");
  expect(await mirror.run()).toMatchObject({ pages: 3, added: [], changed: [], removed: [] });
});

test("the URL of one file gives that file, and a page in its place does not replace it", async () => {
  const { host, mirror } = await mirrored("/repo/README.md", {
    "/repo/README.md": redirect("/raw/main/README.md", 302),
    "/raw/main/README.md": plain("# Bees\n\n## Swarms\n\nCatch them. See [more](more.md)."),
  });
  expect(await mirror.found("catch")).toEqual(["/raw/main/README.md#swarms"]);
  expect(new Set(host.paths())).toEqual(new Set(["/robots.txt", "/repo/README.md", "/raw/main/README.md"]));
  host.routes["/raw/main/README.md"] = linking("Quota", "Come back tomorrow.");
  await expect(mirror.run()).rejects.toThrow("The mirror is as it was");
});

test("an llms.txt gives the pages that it lists, in its order, and no others", async () => {
  const { mirror, report, order } = await mirrored("/llms.txt", {
    "/llms.txt": plain(
      "# Hive\n\n- [Wax](/d/wax.md.txt)\n- [Mites](d/mites.mdx)\n- [Honey](/d/honey)\n- [Far](https://far.test/a.md)",
    ),
    "/d/wax.md.txt": plain("# Wax\n\nMelt it."),
    "/d/mites.mdx": plain("# Mites\n\nCount them."),
    "/d/honey": linking("Honey", "Spin it.", "unlisted"),
    "/d/unlisted": linking("Unlisted", "No."),
  });
  expect((await order()).filter((path) => path !== "/llms.txt")).toEqual([
    "/d/wax.md.txt",
    "/d/mites.mdx",
    "/d/honey",
  ]);
  expect(report.notes).toEqual([expect.stringContaining("far.test")]);
  expect(await mirror.found("melt")).toEqual(["/d/wax.md.txt"]);
});

test("an llms-full.txt is cut into its pages, each at its own address", async () => {
  const { mirror } = await mirrored("/docs/llms-full.txt", {
    "/docs/llms-full.txt": ({ headers: { host } }) =>
      plain(
        `# Wax\nSource: http://${host}/guide/wax\n\nMelt it.\n\n# Mites\nSource: http://${host}/guide/mites\n\nCount them.`,
      ),
  });
  expect(await mirror.listed()).toEqual(["/guide/mites", "/guide/wax"]);
});

test("a description is fetched with what it refers to, at any address, also for a viewer in another folder", async () => {
  const routes = {
    "/v3/api-docs": description({ $ref: "../shared/queen.json" }),
    "/shared/queen.json": plain('{ "name": "queen", "in": "query", "description": "Her marking colour." }'),
    "/api/docs/": '<title>API</title><redoc spec-url="/v3/api-docs"></redoc><script src="redoc.js"></script>',
  };
  for (const path of ["/v3/api-docs", "/api/docs/"]) {
    const { mirror } = await mirrored(path, routes);
    expect(await mirror.found("marking colour")).toEqual([expect.stringContaining(`${path}#`)]);
  }
});

test("a page that scripts fill gets its text from the Markdown that the site offers", async () => {
  const { mirror } = await mirrored("/docs/", {
    "/docs/": SHELL,
    "/docs/llms.txt": plain("- [Wax](wax.md)\n- [Honey](honey)\n- [Mites](mites)"),
    "/docs/wax": SHELL,
    "/docs/wax.md": plain("# Wax\n\nMelt it."),
    "/docs/honey": ({ headers }) =>
      headers.accept.startsWith("text/markdown") ? plain("# Honey\n\nSpin it.", "text/markdown") : SHELL,
    "/docs/mites": `<link rel="alternate" type="text/markdown" href="mites.md">${SHELL}`,
    "/docs/mites.md": plain("# Mites\n\nCount them."),
  });
  expect(await mirror.run()).toMatchObject({ changed: [], removed: [], failed: [] });
  const found = await Promise.all(["melt", "spin", "count"].map(mirror.found));
  expect(found.flat()).toEqual(["/docs/wax", "/docs/honey", "/docs/mites"]);
});

test("files that sitehand wrote on another site are read like any others", async () => {
  const { dir } = await builtSite({
    "index.html": linking("Hive", "Hum.", "wax.html"),
    "wax.html": linking("Wax", "Melt it."),
  });
  const routes = Object.entries(readFiles(dir, "utf8")).map(([file, text]) => [`/${file}`, plain(text)]);
  for (const path of ["/llms.txt", "/llms-full.txt"]) {
    const { mirror } = await mirrored(path, Object.fromEntries(routes));
    expect(await mirror.found("melt")).toContainEqual(expect.stringMatching(/^\/wax\./));
    expect((await clean({ dir: mirror.dir })).kept).toEqual([]);
  }
});

test("a page that turns from HTML into Markdown stays a page", async () => {
  const { host, mirror } = await mirrored("/docs/", {
    "/docs/": linking("Hive", "Hum.", "wax"),
    "/docs/wax": linking("Wax", "Melt it."),
  });
  host.routes["/docs/wax"] = SHELL;
  host.routes["/docs/llms.txt"] = plain("- [Wax](wax.md)");
  host.routes["/docs/wax.md"] = plain("# Wax\n\nStrain it.");
  expect((await mirror.run()).failed).toEqual([]);
  expect((await mirror.found("strain"))[0]).toBe("/docs/wax");
});

test.each([
  ["/docs/", SHELL, "empty until their scripts have run"],
  ["/docs/", fileList("/docs/", "a.zip"), "it lists files, but no HTML"],
  ["/logo.png", plain("PNG", "image/png"), "image/png"],
  ["/package.json", plain('{ "name": "hive" }', "application/json"), "application/json"],
  ["/llms.txt", plain("- [Wax](wax.md)"), "HTTP 404"],
])("%s with no text is an error that says what is there", async (path, answer, found) => {
  await expect(mirrored(path, { [path]: answer })).rejects.toThrow(new RegExp(`gives no text.*${found}`));
});

test("a PDF is known by its bytes, at any address", async () => {
  const { mirror } = await mirrored("/get?id=7", { "/get?id=7": download(PDF) });
  expect(await mirror.found("propolis")).toEqual([expect.stringMatching(/^\/get\?id=7/)]);
});

test("status 203 is a page, and XHTML's empty elements end where they stand", async () => {
  const body =
    '<html xmlns="http://www.w3.org/1999/xhtml"><head><title>Wax</title><script src="a.js"/></head><body><p>Melt it.</p></body></html>';
  const { mirror } = await mirrored("/docs/", {
    "/docs/": { status: 203, body, headers: { "Content-Type": "application/xhtml+xml" } },
  });
  expect(await mirror.found("melt")).toEqual(["/docs/"]);
});

test("a robots.txt on another host counts, and that host gets no header", async () => {
  const other = await docsHost({ "/robots.txt": plain("User-agent: *\nDisallow: /docs/a[1]|") });
  const host = await docsHost({
    "/robots.txt": redirect(`${other.origin}/robots.txt`),
    "/docs/": linking("Hive", "Welcome.", "a[1]|b"),
  });
  const { skipped } = await mirrorOf(host).run({ headers: [["Authorization", "Bearer x"]] });
  expect([skipped.length, other.requests[0].headers.authorization]).toEqual([1, undefined]);
});

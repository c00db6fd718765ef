import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { serve } from "../../src/node/serve/serve.ts";
import { docsHost, linking, mirrorOf, plain, redirect } from "../support/docs-host.ts";
import { page } from "../support/site.ts";

const urlset = (...urls) =>
  `<?xml version="1.0"?><urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">${urls.map((url) => `<url><loc>${url}</loc></url>`).join("")}</urlset>`;

test("clean URLs stay as they are, and a moved page is found by its old address", async () => {
  const host = await docsHost({
    "/docs/": linking(
      "Home",
      "Welcome.",
      "guide/keys",
      "guide/",
      "old",
      "index.html",
      "guide/keys?from=home#top",
    ),
    "/docs/index.html": () => host.routes["/docs/"],
    "/docs/guide/": linking("Guide", "Start with walruses."),
    "/docs/guide/keys": linking("Keys", "Swap them monthly.", "locks"),
    "/docs/guide/keys?from=home": () => host.routes["/docs/guide/keys"],
    "/docs/guide/locks": linking("Locks", "Oil them yearly."),
    "/docs/old": redirect("guide/locks"),
  });
  const mirror = mirrorOf(host);
  expect(await mirror.run()).toMatchObject({ pages: 4, failed: [], limits: [] });
  expect(await mirror.listed()).toEqual(["/docs/", "/docs/guide/", "/docs/guide/keys", "/docs/guide/locks"]);
  const keys = await mirror.call("get_page", { url: `${host.origin}/docs/guide/keys` });
  expect(keys.content).toContain("](/docs/guide/locks)");
  expect(keys).not.toHaveProperty("markdownUrl");
  expect(await mirror.call("get_page", { url: "/docs/old" })).toMatchObject({ title: "Locks" });
});

test("addresses that differ only in their ending, case or query are separate pages", async () => {
  const paths = [
    "a",
    "a/",
    "a.html",
    "a.php",
    "A",
    "a.html/b",
    "index.php?page=1",
    "index.php?page=2",
    "a%20b",
  ];
  const pages = paths.map((path, number) => [
    `/docs/${path}`,
    linking(`Title ${number}`, `All about word${number}.`),
  ]);
  const host = await docsHost(
    { "/docs/": linking("Home", "Welcome.", ...paths), ...Object.fromEntries(pages) },
    { etags: false },
  );
  const mirror = mirrorOf(host);
  await mirror.run();
  const preview = await serve({ dir: mirror.dir });
  onTestFinished(preview.close);
  for (const [number, path] of paths.entries()) {
    const url = `${host.origin}/docs/${path}`;
    expect((await mirror.found(`word${number}`))[0]).toBe(`/docs/${path}`);
    expect(await mirror.call("get_page", { url })).toMatchObject({ url, title: `Title ${number}` });
    expect(await (await fetch(preview.url + path)).text()).toContain(`word${number}`);
  }
});

test("a query that tells pages apart is never ignored", async () => {
  const host = await docsHost({
    "/docs/wiki.php": linking("Home", "Sharpen nothing.", "?p=saws", "?p=home"),
    "/docs/wiki.php?p=home": () => host.routes["/docs/wiki.php"],
    "/docs/wiki.php?p=saws": linking("Saws", "Sharpen the teeth."),
  });
  const mirror = mirrorOf(host, "/docs/wiki.php");
  await mirror.run();
  const read = (query) => mirror.call("get_page", { url: `/docs/wiki.php${query}` });
  expect((await read("?p=axes")).error.code).toBe("not_found");
  const replies = await Promise.all(["?from=mail", "?p=home", "?p=saws&from=mail"].map(read));
  expect(replies.map(({ title }) => title)).toEqual(["Home", "Home", "Saws"]);
  const within = "/docs/wiki.php?p=saws";
  const { results } = await mirror.call("search_documentation", { query: "sharpen", within });
  expect(results.map(({ url }) => url)).toEqual([host.origin + within]);
});

test("pages that nothing links to are found by a sitemap index and by llms.txt", async () => {
  const host = await docsHost({});
  const { origin } = host;
  host.routes = {
    "/robots.txt": plain(`Sitemap: ${origin}/maps/index.xml`),
    "/maps/index.xml": plain(
      `\uFEFF<sitemapindex><sitemap><loc>${origin}/maps/1.xml.gz</loc></sitemap><sitemap><loc>${origin}/maps/index.xml</loc></sitemap></sitemapindex>`,
    ),
    "/maps/1.xml.gz": plain(gzipSync(urlset(`${origin}/docs/mapped?a=1&amp;b=2`, `${origin}/blog/post`))),
    "/docs/sitemap.xml": plain(urlset(`${origin}/docs/near`)),
    "/docs/llms.txt": plain(
      "# Docs\r\n\r\n- [Listed](listed): A page\r\n- [Twin](/docs/twin.md)\r\n- [More](more/llms.txt)",
    ),
    "/docs/more/llms.txt": plain("- [Folder](folder/index.md)"),
    "/docs/": linking("Home", "Welcome."),
  };
  const orphans = [
    "/docs/listed",
    "/docs/mapped?a=1&b=2",
    "/docs/more/folder/",
    "/docs/near",
    "/docs/twin.html",
  ];
  for (const path of orphans) host.routes[path] = linking(path, `Text of ${path}.`);
  const mirror = mirrorOf(host);
  expect((await mirror.run()).failed).toEqual([]);
  expect(await mirror.listed()).toEqual(["/docs/", ...orphans]);
  expect(host.paths()).not.toContain("/blog/post");
});

test("a sitemap's locations may have spaces around them, be in CDATA, or be relative", async () => {
  const host = await docsHost({ "/docs/": linking("Home", "Welcome.") });
  const paths = ["/docs/a", "/docs/b?x=1&y=2", "/docs/c"];
  for (const path of paths) host.routes[path] = linking(path, `Text of ${path}.`);
  host.routes["/sitemap.xml"] = plain("<sitemapindex><sitemap><loc> /en.xml </loc></sitemap></sitemapindex>");
  host.routes["/en.xml"] = plain(
    urlset(`\n  ${host.origin}${paths[0]}\n`, `<![CDATA[${host.origin}${paths[1]}]]>`, paths[2], ""),
  );
  const mirror = mirrorOf(host);
  await mirror.run();
  expect(await mirror.listed()).toEqual(["/docs/", ...paths]);
});

test("images, styles, scripts and downloads are not fetched, but a page may be named like one", async () => {
  const head = '<link rel="stylesheet" href="a.css"><script src="a.js"></script>';
  const links = ["big.zip", "logo.png", "code.js", "next.js", "gone"].map(
    (href) => `<a href="${href}">${href}</a>`,
  );
  const host = await docsHost({
    "/docs/": page("Home", `<p>Welcome. <img src="a.png"> ${links.join(" ")}</p>`, { head }),
    "/docs/code.js": plain("run()", "text/javascript"),
    "/docs/next.js": linking("Next.js", "A framework."),
  });
  const mirror = mirrorOf(host);
  expect((await mirror.run()).failed).toEqual([
    { url: `${host.origin}/docs/gone`, reason: "HTTP 404", kept: false },
  ]);
  const fetched = host.requests.filter(
    ({ method, path }) => method === "GET" && /\.(?:js|css|png|zip)$/.test(path),
  );
  expect(fetched.map(({ path }) => path)).toEqual(["/docs/next.js"]);
  expect(await mirror.listed()).toEqual(["/docs/", "/docs/next.js"]);
});

test("a first URL without a slash keeps its own address, and its neighbours stay out", async () => {
  const host = await docsHost({
    "/docs": linking("Home", "Welcome.", "docs/a", "docs-old/a"),
    "/docs/a": linking("A", "Apples."),
  });
  const mirror = mirrorOf(host, "/docs");
  await mirror.run();
  expect(await mirror.listed()).toEqual(["/docs", "/docs/a"]);
  expect(host.paths()).not.toContain("/docs-old/a");
});

test("the encoding in Content-Type counts, and compressed answers are unpacked", async () => {
  const html = Buffer.from(
    '<title>Café</title><h1>Café</h1><p>Crème \x80 <a href="zipped">z</a></p>',
    "latin1",
  );
  const host = await docsHost({
    "/docs/": plain(html, "text/html; charset=windows-1252"),
    "/docs/zipped": { body: gzipSync(linking("Zipped", "Größe.")), headers: { "Content-Encoding": "gzip" } },
  });
  const mirror = mirrorOf(host);
  await mirror.run();
  expect((await mirror.call("get_page", { url: "/docs/" })).content).toContain("Crème €");
  expect(await mirror.found("Größe")).toEqual(["/docs/zipped"]);
});

test("the OpenAPI description and the Markdown that pages load are fetched, and refreshed", async () => {
  const description = (summary) =>
    plain(
      JSON.stringify({
        openapi: "3.0.0",
        info: { title: "Kettles", version: "1" },
        paths: { "/kettles": { get: { summary, responses: {} } } },
      }),
    );
  const host = await docsHost({
    "/docs/": linking("Home", "Welcome.", "api", "manual/"),
    "/docs/api":
      '<title>API</title><redoc spec-url="spec/kettles.json"></redoc><script src="redoc.js"></script>',
    "/docs/spec/kettles.json": description("List the copper kettles"),
    "/docs/manual/":
      '<div id="app"></div><script>window.$docsify = {}</script><script src="docsify.js"></script>',
    "/docs/manual/README.md": plain("# Manual\n\nSee [descaling](descale.md)."),
    "/docs/manual/descale.md": plain("# Descaling\n\nUse vinegar."),
  });
  const mirror = mirrorOf(host);
  expect((await mirror.run()).failed).toEqual([]);
  expect(await mirror.found("copper")).toEqual([expect.stringMatching(/^\/docs\/api#/)]);
  expect(await mirror.found("vinegar")).toEqual([expect.stringMatching(/^\/docs\/manual\/#\/descale/)]);
  expect(host.paths().filter((path) => path.endsWith(".js"))).toEqual([]);
  host.routes["/docs/spec/kettles.json"] = description("List the enamel kettles");
  await mirror.run();
  expect(await mirror.found("enamel")).toHaveLength(1);
  await mirror.run({ limits: { maxPages: 1 } });
  expect(await mirror.found("enamel")).toHaveLength(1);
});

test("of a viewer's scripts, only its settings are fetched", async () => {
  const scripts = ["swagger-ui-bundle.js", "swagger-initializer.js"].map(
    (src) => `<script src="${src}"></script>`,
  );
  const host = await docsHost({
    "/docs/": `<title>API</title><div id="swagger-ui"></div>${scripts.join("")}`,
    "/docs/swagger-initializer.js": plain(
      'SwaggerUIBundle({ url: "/docs/v3/api-docs", deepLinking: true });',
    ),
    "/docs/v3/api-docs": plain(
      "openapi: 3.0.0\ninfo: { title: Pots }\npaths: { /pots: { get: { summary: List clay pots } } }",
    ),
  });
  const mirror = mirrorOf(host);
  await mirror.run();
  expect(await mirror.found("clay")).toHaveLength(1);
  expect(host.paths().filter((path) => path.endsWith(".js"))).toEqual(["/docs/swagger-initializer.js"]);
});

test("Markdown that llms.txt lists is a page itself if it has no HTML page", async () => {
  const host = await docsHost({
    "/docs/": linking("Home", "Welcome."),
    "/docs/llms.txt": plain("- [Agents](agents.md)\n- [Lost](lost.md)"),
    "/docs/agents.md": plain(
      "---\nlayout: bare\n---\n# For agents\n\nCall `walrus()` first.",
      "text/markdown",
    ),
  });
  const mirror = mirrorOf(host);
  expect((await mirror.run()).failed).toMatchObject([{ url: `${host.origin}/docs/lost.md` }]);
  expect(await mirror.found("walrus")).toEqual(["/docs/agents.md"]);
  expect(await mirror.call("get_page", { url: "/docs/agents.md" })).toMatchObject({ title: "For agents" });
});

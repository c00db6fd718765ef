import { expect, test } from "vitest";
import { docsHost, linking, mirrorOf, redirect } from "../support/docs-host.ts";

const links = (...hrefs) => hrefs.map((href) => `<a href="${href}">${href}</a>`).join(" ");
const HEADER = `<header><nav>${links("/", "/blog/", "/pricing", "/about")}</nav></header>`;
const themed = (around) =>
  `<!doctype html><title>Kilns</title>${around}<main><h1>Kilns</h1><p>Fire slowly.</p></main>`;
const menu = (...hrefs) => themed(`${HEADER}<nav>${links(...hrefs)}</nav>`);
const urlset = (...paths) =>
  `<urlset>${paths.map((path) => `<url><loc>${path}</loc></url>`).join("")}</urlset>`;
const list = (body) => ({ body, headers: { "Content-Type": "text/plain" } });

test.each([
  ["its menu", "/help/fire/kilns", menu("/help/fire/cones", "/help/clay/wedging", "/help/"), {}, "/help/"],
  ["its links, if it has no menu", "/help/kilns", themed(links("cones", "/blog/")), {}, "/help/"],
  [
    "a folder named docs",
    "/docs/fire/kilns",
    themed(`<nav>${links("cones", "/blog/", "/docs/clay/")}</nav>`),
    {},
    "/docs/",
  ],
  ["the other parts of the docs", "/guide/kilns", menu("cones", "glaze") + links("/reference/"), {}, "/"],
  [
    "its style sheet",
    "/pot/fire/kilns.html",
    `<link rel="stylesheet" href="../a.css">${menu("cones.html")}`,
    {},
    "/pot/",
  ],
  [
    "a sitemap of its own",
    "/pot/fire/kilns",
    menu("cones"),
    { "/pot/sitemap.xml": list(urlset("/pot/a")) },
    "/pot/",
  ],
  [
    "llms.txt",
    "/pot/fire/kilns",
    menu("cones"),
    { "/llms.txt": list("[a](/pot/fire/a.md) [b](/pot/clay/b.md)") },
    "/pot/",
  ],
  [
    "the sitemap, if it has no links",
    "/pot/kilns",
    themed(""),
    { "/sitemap.xml": list(urlset("/", "/pot/a")) },
    "/pot/",
  ],
  [
    "its own version",
    "/docs/v2/kilns",
    menu("cones", "/docs/v1/kilns", "/docs/v3/kilns") + links("/docs/v1/"),
    {},
    "/docs/v2/",
  ],
  [
    "a redirect",
    "/start",
    redirect("/en/latest/kilns/"),
    { "/en/latest/kilns/": menu("../cones/") },
    "/en/latest/",
  ],
  ["a last slash", "/help/fire/", menu("/help/clay/", "/help/glaze/"), {}, "/help/fire/"],
])("where the docs begin follows from %s", async (_, path, html, more, folder) => {
  const host = await docsHost({ [path]: html, ...more });
  expect((await mirrorOf(host, path).run()).under).toBe(host.origin + folder);
});

test("one run gets the pages beside a deep one and says so, and --under overrules that", async () => {
  const host = await docsHost({
    "/help/fire/kilns": menu("cones", "/help/clay"),
    "/help/fire/cones": linking("Cones", "They bend."),
    "/help/clay": linking("Clay", "Wedge it."),
    "/blog/": linking("Blog", "News."),
  });
  const mirror = mirrorOf(host, "/help/fire/kilns");
  expect((await mirror.run()).notes).toEqual([expect.stringContaining(`begin at ${host.origin}/help/,`)]);
  expect(await mirror.listed()).toEqual(["/help/clay", "/help/fire/cones", "/help/fire/kilns"]);
  expect(host.paths()).not.toContain("/blog/");

  host.routes["/help/fire/kilns"] = menu("cones");
  expect(await mirror.run()).toMatchObject({ pages: 3, removed: [] });
  await mirror.run({ limits: { under: "/help/fire" } });
  expect(await mirror.listed()).toEqual(["/help/fire/cones", "/help/fire/kilns"]);
  await expect(mirror.run({ limits: { under: "https://other.test/" } })).rejects.toThrow("is not on");
});

test("a first URL that starts to lead to a maintenance page moves no mirror", async () => {
  const host = await docsHost({
    "/help/kilns": menu("cones"),
    "/help/cones": linking("Cones", "They bend."),
  });
  const mirror = mirrorOf(host, "/help/kilns");
  await mirror.run();
  host.routes = { "/status/": linking("Back soon", "We are moving."), "*": redirect("/status/", 302) };
  await expect(mirror.run()).rejects.toThrow("The mirror is as it was");
});

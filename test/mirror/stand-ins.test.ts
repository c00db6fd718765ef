import { expect, test, vi } from "vitest";
import { docsHost, linking, mirrorOf, plain, redirect } from "../support/docs-host.ts";
import { page } from "../support/site.ts";

const TOOLS = ["awl", "adze", "rasp", "plane", "gouge", "mallet", "clamp", "file"];
const SHOP = {
  "/docs/": linking("Shop", "Welcome.", ...TOOLS),
  ...Object.fromEntries(TOOLS.map((name) => [`/docs/${name}`, linking(name, `Oil the ${name}.`)])),
};
let rays = 0;
const gate = () => page("One more step", `<p>Hold the button. Reference ${rays++}</p>`);
const botCheck = page("Just a moment...", "<p>Verify you are human.</p>");

async function mirrored(routes, options = undefined) {
  const host = await docsHost({ ...routes }, options);
  const mirror = mirrorOf(host);
  const report = await mirror.run();
  const failedPaths = async () => (await mirror.run()).failed.map(({ url }) => new URL(url).pathname);
  return { host, mirror, report, failedPaths };
}

test.each([
  ["one text for several pages", gate, ["adze", "awl"]],
  ["one redirect for several pages", redirect("/docs/", 302), ["adze", "awl"]],
  ["a bot check that names itself", botCheck, ["awl"]],
  ["an empty page", '<script src="check.js"></script>', ["awl"]],
  ["a file of another kind", plain('{"error":"quota"}', "application/json"), ["awl"]],
  ["a redirect out of the mirror", redirect("/elsewhere"), ["awl"]],
  ["a notice that is not for robots", { body: botCheck, headers: { "X-Robots-Tag": "noindex" } }, ["awl"]],
])("%s replaces no page, and the agent is told", async (_, standIn, names) => {
  const { host, mirror, failedPaths } = await mirrored(SHOP);
  for (const name of names) host.routes[`/docs/${name}`] = standIn;
  expect(await failedPaths()).toEqual(names.map((name) => `/docs/${name}`));
  expect(await mirror.call("get_page", { url: "/docs/awl" })).toMatchObject({
    content: expect.stringContaining("Oil the awl"),
    mirror: { outOfDate: true, message: expect.stringContaining("could not be refreshed") },
  });
});

test("a notice without the menu replaces no page, and one in the theme not many that share a heading", async () => {
  const themed = (text) => linking("Shop", text, ...TOOLS);
  const { host, failedPaths } = await mirrored(
    Object.fromEntries(Object.keys(SHOP).map((path) => [path, themed(path)])),
  );
  host.routes["/docs/rasp"] = gate;
  for (const name of ["adze", "awl", "file"]) host.routes[`/docs/${name}`] = themed("We are back soon.");
  expect(await failedPaths()).toEqual(["/docs/adze", "/docs/awl", "/docs/file", "/docs/rasp"]);
});

test("true copies stay, also when one version becomes a copy of another", async () => {
  const version = (number) => linking(`Saws ${number}.0`, `Saws have ${number}0 teeth.`);
  const { host, mirror, failedPaths } = await mirrored({
    "/docs/": linking("Shop", "Welcome.", "stable/saws", "latest/saws", "v2/saws"),
    "/docs/stable/saws": version(1),
    "/docs/latest/saws": version(2),
    "/docs/v2/saws": version(2),
  });
  for (const name of ["stable", "latest", "v2"]) host.routes[`/docs/${name}/saws`] = version(3);
  expect(await failedPaths()).toEqual([]);
  expect((await mirror.call("get_page", { url: "/docs/stable/saws" })).content).toContain("30 teeth");
});

test("a host that gives its home page at every address has only its real pages", async () => {
  const home = linking("Shop", "Welcome.", "awl", "more/rasp", "more/lost");
  const { host, mirror, report, failedPaths } = await mirrored({
    "/docs/awl": SHOP["/docs/awl"],
    "/docs/more/rasp": SHOP["/docs/rasp"],
    "*": home,
  });
  expect(report).toMatchObject({ pages: 3, limits: [], failed: [{ kept: false }] });
  expect(await mirror.call("get_site_info")).not.toHaveProperty("mirror");
  host.routes["*"] = home.replaceAll("Shop", "Workshop");
  expect(await failedPaths()).toEqual(["/docs/more/lost"]);
  expect(await mirror.found("workshop")).toEqual(["/docs/"]);
});

test("a host that rewrites every address into a query has moved its pages", async () => {
  const { host, mirror, failedPaths } = await mirrored(SHOP);
  const rewriting = ({ url }) => {
    const [, name] = url.split("?title=");
    return name ? SHOP[`/docs/${name}`] : redirect(`/docs/wiki.php?title=${url.split("/").at(-1)}`, 302);
  };
  host.routes = { "/docs/": SHOP["/docs/"], "*": rewriting };
  expect(await failedPaths()).toEqual([]);
  expect((await mirror.call("get_page", { url: "/docs/awl" })).url).toContain("wiki.php?title=awl");
});

test("a page about logins or bot checks is a page", async () => {
  const { report } = await mirrored({
    "/docs/": linking("Shop", "Welcome.", "field", "bots", "login"),
    "/docs/field": page("Password field", '<input type="password"><pre>&lt;Password /&gt;</pre>'),
    "/docs/bots": linking("Bot checks", "It says: verify you are human.", "field"),
    "/docs/login": linking("login", "Signs you in."),
  });
  expect(report).toMatchObject({ pages: 4, failed: [] });
});

test("Docsify's edits are counted, and a bot check in place of its Markdown changes nothing", async () => {
  const chapters = TOOLS.map((name) => [`/docs/${name}.md`, plain(`# ${name}\n\nOil the ${name}.`)]);
  const { host, mirror } = await mirrored({
    "/docs/": '<div id="app"></div><script>window.$docsify = {}</script><script src="docsify.js"></script>',
    "/docs/README.md": plain(`# Shop\n\n${TOOLS.map((name) => `- [${name}](${name}.md)\n`).join("")}`),
    ...Object.fromEntries(chapters),
  });
  host.routes["/docs/awl.md"] = plain("# awl\n\nWax the awl.");
  expect(await mirror.run()).toMatchObject({ changed: [`${host.origin}/docs/awl.md`], failed: [] });
  for (const name of TOOLS.slice(2)) host.routes[`/docs/${name}.md`] = gate;
  await expect(mirror.run()).rejects.toThrow("The mirror is as it was");
  const { pages, mirror: status } = await mirror.call("list_pages");
  expect([pages.length, status.message]).toEqual([9, expect.stringContaining("the last refresh failed")]);
});

test("a reply says when a mirror is old, or stopped at a limit", async () => {
  const { mirror } = await mirrored(SHOP);
  vi.setSystemTime(Date.now() + 3 * 24 * 60 * 60 * 1000);
  const old = await mirror.call("search_documentation", { query: "awl" }).finally(vi.useRealTimers);
  expect(old.mirror).toMatchObject({ outOfDate: true, message: expect.stringContaining("3 days ago") });
  await mirror.run({ limits: { maxPages: 2 } });
  expect((await mirror.call("list_pages")).mirror).toMatchObject({ partial: true });
});

test("a 429 that names no time slows the whole crawl down, and no page is lost", async () => {
  let [allowed, reopensAt] = [4, 0];
  const limited = ({ url }) => {
    if (!SHOP[url]) return undefined;
    if (allowed-- === 0) reopensAt = Date.now() + 900;
    return Date.now() < reopensAt ? { status: 429 } : SHOP[url];
  };
  const { host, report } = await mirrored({ "*": limited });
  expect(report).toMatchObject({ pages: 9, failed: [] });
  expect(host.requests.filter(({ status }) => status === 429).length).toBeLessThanOrEqual(4);
});

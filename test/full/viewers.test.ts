// The URLs that search gives are opened in the real viewers.
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { describeInBrowser, launch } from "../support/browser.ts";
import { sitehand } from "../support/cli.ts";
import { description, docsifyPage, OK, shell, swaggerPage } from "../support/formats.ts";
import { builtSite } from "../support/site.ts";
import { staticHost } from "../support/static-host.ts";
import { offlineTab, packageFile } from "../support/viewers.ts";

/** Keeps the operations more than a screen apart, so that only the right anchor brings one into view. */
const FILLER = "\n\nMore.".repeat(40);
const operation = (word, fields) => ({
  summary: `About ${word}`,
  description: `Inside ${word}.${FILLER}`,
  responses: OK,
  ...fields,
});
const SPEC = description(
  {
    "/first": { get: operation("nothing", { tags: ["First"] }) },
    "/jars/{jarId}": {
      get: operation("quince", { tags: ["Cold Store & dry_goods"], operationId: "jars.get byId" }),
      put: operation("damson", { tags: ["Übung 日本"] }),
      post: operation("medlar", {}),
      delete: operation("rhubarb", { operationId: "dropJar" }),
    },
  },
  { info: { title: "Larder API", version: "2", description: FILLER } },
);
const WORDS = ["quince", "damson", "medlar", "rhubarb"];
const OTHER = description({ "/lids": { get: operation("nothing", {}) } });

const swagger = () => ({
  "swagger-ui-bundle.js": packageFile("swagger-ui-dist@5.36.0", "swagger-ui-bundle.js"),
});
const redoc = (version, attributes) => ({
  "index.html": shell(
    `<redoc spec-url="spec.json"></redoc><script ${attributes} src="redoc.standalone.js"></script>`,
  ),
  "redoc.standalone.js": packageFile(`redoc@${version}`, "bundles/redoc.standalone.js"),
});
const scalar = (version, settings) => ({
  "index.html": shell(
    `<div id="app"></div><script src="standalone.js"></script><script>Scalar.createApiReference("#app", ${JSON.stringify(settings)})</script>`,
  ),
  "standalone.js": packageFile(`@scalar/api-reference@${version}`, "dist/browser/standalone.js"),
});
const TWO = [
  { title: "Lids", name: "Lids", url: "other.json" },
  { title: "Jars v2", name: "Jars & v2", url: "spec.json" },
];

const VIEWERS = [
  ["Swagger UI 5", WORDS, () => ({ "index.html": swaggerPage({ url: "spec.json" }), ...swagger() })],
  [
    "Swagger UI 5 with two descriptions",
    ["quince"],
    () => ({
      "index.html":
        shell(`<div id="ui"></div><script src="swagger-ui-bundle.js"></script><script src="swagger-ui-standalone-preset.js"></script>
        <script>SwaggerUIBundle({ dom_id: "#ui", deepLinking: true, urls: ${JSON.stringify(TWO)}, layout: "StandaloneLayout",
        validatorUrl: null, presets: [SwaggerUIBundle.presets.apis, SwaggerUIStandalonePreset] })</script>`),
      "swagger-ui-standalone-preset.js": packageFile(
        "swagger-ui-dist@5.36.0",
        "swagger-ui-standalone-preset.js",
      ),
      ...swagger(),
    }),
  ],
  ["Redoc 2", WORDS, () => redoc("2.5.4", "")],
  ["Redoc 3", WORDS, () => redoc("3.0.1", 'type="module"')],
  ["Scalar 1.46", WORDS.slice(0, 3), () => scalar("1.46.4", { url: "spec.json" })],
  ["Scalar 1.82", WORDS.slice(0, 3), () => scalar("1.82.1", { url: "spec.json" })],
  ["Scalar 1.82 with two descriptions", ["quince"], () => scalar("1.82.1", { sources: TWO })],
];

const HEADINGS = [
  "Plain words",
  "Plain words",
  "What's `a_b` & <c>, then - 2?",
  "3 Übungen 🎉 日本語",
  "A [link](faq.md) and **bold**",
  "Named :id=Own-Id",
  "Skipped <!-- {docsify-ignore} -->",
];

describeInBrowser("the real viewers", () => {
  let browser;
  beforeAll(async () => {
    browser = await launch();
  });
  afterAll(() => browser.close());

  async function served(files) {
    const site = await builtSite(files);
    const host = await staticHost(site.dir);
    onTestFinished(host.close);
    const open = async (url) => {
      const tab = await offlineTab(browser, new URL(host.url).origin);
      await tab.goto(new URL(url, host.url).href);
      return tab;
    };
    return { ...site, open };
  }

  const isInView = (locator) =>
    locator.evaluateAll((all) =>
      all.some((each) => each.checkVisibility() && Math.abs(each.getBoundingClientRect().top - 340) < 360),
    );

  test.each(VIEWERS)("%s opens each operation at its URL", async (_, words, files) => {
    const { search, open } = await served({ "spec.json": SPEC, "other.json": OTHER, ...files() });
    for (const word of words) {
      const [url] = await search(word);
      const tab = await open(url);
      await expect
        .poll(() => isInView(tab.getByText(`Inside ${word}.`)), { timeout: 30_000, message: url })
        .toBe(true);
      await tab.context().close();
    }
  });

  test.each([
    ["4.13.1", "lib/docsify.min.js"],
    ["5.0.0", "dist/docsify.min.js"],
  ])("Docsify %s has the ids and the routes that the tools give", async (version, script) => {
    const { search, open, call } = await served({
      "index.html": docsifyPage(),
      "docsify.min.js": packageFile(`docsify@${version}`, script),
      "README.md": "# Home\n\n[Go](guide/ü.md)",
      "faq.md": "# Questions",
      "guide/ü.md": `# Guide\n\n${HEADINGS.map((text, n) => `## ${text}\n\nInside word${n}.${FILLER}\n\n`).join("")}`,
    });
    const urls = await Promise.all(HEADINGS.map(async (_, n) => (await search(`word${n}`))[0]));
    const tab = await open(urls[3]);
    await expect.poll(() => isInView(tab.getByText("Inside word3.")), { timeout: 30_000 }).toBe(true);
    const ids = await tab.locator("article h2").evaluateAll((all) => all.map(({ id }) => id));
    expect(urls.map(decodeURIComponent)).toEqual(ids.map((id) => `/#/guide/ü?id=${id}`));
    const { content } = await call("get_page", { url: tab.url().replace(/^.*?\/#/, "/#") });
    expect(content).toContain("Inside word3.");
    await tab.context().close();
  });

  test("check finds no fault in anchors that only a script makes", async () => {
    const { dir } = await builtSite({
      "index.html": docsifyPage(),
      "README.md": "# Home\n\n## Use\n\n[Go](a.md)",
      "a.md": "# Jam\n\n## Cook\n\nStir.",
      "api.html": swaggerPage({ url: "spec.json" }),
      "spec.json": SPEC,
    });
    const { findings } = JSON.parse((await sitehand(["check", dir, "--json"])).stdout);
    expect(findings.filter(({ severity }) => severity === "error")).toEqual([]);
  });
});

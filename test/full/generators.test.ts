// One file, so that one generator runs at a time. A generator's tests go in order, as a site's author would.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { openSite } from "../../src/index.ts";
import { describeInBrowser, launch, openTab } from "../support/browser.ts";
import { expectControlsClear } from "../support/controls.ts";
import { generatorProject } from "../support/generators.ts";
import { CHECKOUT, pack, typecheck } from "../support/package.ts";
import { staticHost } from "../support/static-host.ts";
import { expectUiAcrossNavigation } from "../support/ui-in-generators.ts";

const PUBLISHED = "https://greenhouse.example/manual/";
const NODE_TYPES = ["--typeRoots", join(CHECKOUT, "node_modules/@types"), "--types", "node"];
const TROUBLE = /\berror\b|fail|sitehand|cannot be analyzed/i;
const PATIENTLY = { timeout: 120_000, interval: 250 };

const listedUrls = async (site, input = {}) =>
  (await site.call("list_pages", input)).pages.map(({ url }) => url).sort();

const astro = {
  build: "astro build",
  // Without its lock, Astro 7 never moves the server into the background.
  dev: "astro dev --ignore-lock --host=127.0.0.1",
  out: "dist",
};
const viewTransitions = {
  ...astro,
  fixture: "astro",
  config: "astro.config.mjs",
  router: () => history.state !== null,
};

/**
 * `config` is type-checked, where the generator ships declarations. `router` tells, in the page, that the
 * generator's client-side router has taken over. `styledPages` are those on which the theme's controls and ours
 * are tried together.
 */
const GENERATORS = {
  Vite: {
    toolchain: "vite",
    config: "vite.config.mjs",
    build: "vite build",
    dev: "vite --host=127.0.0.1",
    out: "dist",
  },
  Eleventy: {
    toolchain: "eleventy",
    build: "eleventy",
    dev: "eleventy --serve",
    out: "_site",
    devServerBuilds: true,
  },
  VitePress: {
    toolchain: "vitepress",
    config: ".vitepress/config.mjs",
    build: "vitepress build",
    dev: "vitepress dev --host=127.0.0.1",
    out: ".vitepress/dist",
    page: "watering.html",
    styledPages: ["", "watering.html"],
    searchButton: ".VPNavBar .content-body",
    router: () => document.querySelector("#app").__vue_app__,
  },
  "Astro 5": { ...viewTransitions, toolchain: "astro5" },
  "Starlight on Astro 5": { ...astro, toolchain: "astro5", fixture: "starlight" },
  "Astro 7 on Node 24": { ...viewTransitions, toolchain: "astro7" },
  "Starlight on Astro 7": {
    ...astro,
    toolchain: "astro7",
    fixture: "starlight",
    styledPages: ["", "watering/"],
  },
  Docusaurus: {
    toolchain: "docusaurus",
    config: "docusaurus.config.js",
    build: "docusaurus build --no-minify",
    failingBuild: "docusaurus build --no-minify --locale=fr",
    dev: "docusaurus start --no-open --no-minify --host=127.0.0.1",
    out: "build",
    styledPages: ["landing/", ""],
    searchButton: ".navbar__items--right",
    router: () => document.documentElement.dataset.hasHydrated === "true",
  },
};

describeInBrowser("from the tarball", () => {
  let browser;
  let tarball;
  beforeAll(async () => {
    [browser, { tarball }] = await Promise.all([launch(), pack()]);
  });
  afterAll(() => browser.close());

  describe.each(Object.entries(GENERATORS))("%s", (name, generator) => {
    const { toolchain, fixture = toolchain, page = "watering/", router, searchButton } = generator;
    let project;
    let out;
    const configure = (options) =>
      writeFileSync(join(project.dir, "sitehand.config.json"), JSON.stringify(options));
    beforeAll(async () => {
      project = await generatorProject(toolchain, fixture, tarball);
      out = join(project.dir, generator.out);
      configure({ title: "From the file", description: "From the file.", ui: true, searchButton });
    });

    async function open(url) {
      const tab = await openTab(browser, url);
      onTestFinished(() => tab.page.context().close());
      return tab;
    }

    /** Uses the tools on the home page, follows its link, and uses them again. */
    async function expectToolsAcrossNavigation({ page: tab, call, tools }, root) {
      const twin = root + page.replace(/\/$/, "/index.md").replace(/\.html$/, ".md");
      if (router) await tab.waitForFunction(router, undefined, { timeout: PATIENTLY.timeout });
      const { results } = await call("search_documentation", { query: "when to flush an emitter" });
      expect(results[0]).toMatchObject({ heading: "Drip lines", url: `${root}${page}#drip-lines` });
      expect(await call("get_current_page")).toMatchObject({ title: "Welcome", url: root });
      const before = (await tools()).map((tool) => tool.name);
      await tab.evaluate(() => Object.assign(window, { sameDocument: true }));
      await tab.getByRole("link", { name: "Start here" }).click();
      await tab.getByText("Flush each emitter").waitFor();
      expect(await tab.evaluate(() => "sameDocument" in window)).toBe(Boolean(router));
      expect(await call("get_current_page")).toMatchObject({ title: "Watering", markdownUrl: twin });
      expect((await call("get_page", { url: results[0].url })).content).toContain("Flush each emitter");
      expect(await (await fetch(twin)).text()).toContain("## Drip lines");
      expect((await tools()).map((tool) => tool.name)).toEqual(before);
    }

    if (generator.config)
      test("the config type-checks against the generator's own types", async () => {
        const flags = ["--allowJs", "--checkJs", "--skipLibCheck", "--module", "nodenext", ...NODE_TYPES];
        expect(await typecheck(project.dir, [generator.config], flags)).toMatchObject({
          code: 0,
          output: "",
        });
      });

    test("the dev server says to build, and answers once there is a build", async () => {
      const server = await project.serve(generator.dev);
      onTestFinished(server.stop);
      const first = await open(server.url);
      if (!generator.devServerBuilds) {
        // A dev server may reload a page while it is still preparing its dependencies.
        await expect
          .poll(() => first.call("search_documentation", { query: "emitter" }), PATIENTLY)
          .toEqual({ error: { code: "index_unavailable", message: expect.stringContaining("must build") } });
      }
      await server.stop();
      expect(server.output).not.toMatch(TROUBLE);

      const { code, output } = await project.run(generator.build);
      expect(code, output).toBe(0);
      expect(output.match(/\[sitehand\] Agents can read \d+ pages/g)).toHaveLength(1);

      const again = await project.serve(generator.dev);
      onTestFinished(again.stop);
      const tab = await open(again.url);
      await expectToolsAcrossNavigation(tab, again.url);
      await tab.page.getByRole("link", { name: "View as Markdown" }).waitFor();
      expect(await (await fetch(`${again.url}llms.txt`)).text()).toContain("Watering");
      expect(again.output).not.toMatch(TROUBLE);
      expect(tab.noise.filter((line) => TROUBLE.test(line))).toEqual([]);
    });

    test("the integration's options win over the file's, which win over the generator's", async () => {
      expect(await (await openSite(out)).call("get_site_info", {})).toMatchObject({
        description: "From the integration.",
        title: "From the file",
        url: PUBLISHED,
      });
    });

    test("the built site's tools work across a navigation, and hydration leaves our tags", async () => {
      const host = await staticHost(out, { base: "/manual/" });
      onTestFinished(host.close);
      const tab = await open(host.url);
      await expectToolsAcrossNavigation(tab, host.url);
      const tags = 'head > meta[name="sitehand"], head > script[src^="/manual/sitehand/loader.js"]';
      expect(await tab.page.locator(tags).count()).toBe(2);
      expect(await tab.page.content()).not.toContain("sitehand/dev.js");
      expect(tab.noise).toEqual([]);
    });

    test("the dialog and the page actions work after hydration and across a navigation", () =>
      expectUiAcrossNavigation(browser, out, { page, router, searchButton }));

    if (generator.styledPages)
      test("our controls cover none of the theme's, and nothing covers them", async () => {
        const host = await staticHost(out, { base: "/manual/" });
        onTestFinished(host.close);
        for (const path of generator.styledPages)
          await expectControlsClear(browser, host.url + path, { title: "h1", isReady: router });
      });

    if (name === "Vite") {
      test("a relative base gives relative tags", async () => {
        expect(await project.run("vite build --base=./")).toMatchObject({ code: 0 });
        expect(readFileSync(join(out, "watering/index.html"), "utf8")).toContain(
          'src="../sitehand/loader.js',
        );
      });
    }

    if (name === "Vite") {
      test.each([
        ["shared", "dist/client"],
        ["output-dir", "deployed"],
      ])("with %s.config.mjs, the folder that Vite wrote is built", async (config, folder) => {
        rmSync(out, { recursive: true, force: true });
        const { code, output } = await project.run(`vite build --config ${config}.config.mjs`);
        expect(code, output).toBe(0);
        const files = readdirSync(project.dir, { recursive: true }).filter(
          (file) => !file.startsWith("node_modules"),
        );
        expect(files.filter((file) => file.endsWith("llms.txt"))).toEqual([`${folder}/llms.txt`]);
      });
    }

    if (name === "Starlight on Astro 5") {
      test("it follows trailingSlash: never, and a page's pagefind: false", async () => {
        expect(await project.run("astro build --config no-slash.config.mjs")).toMatchObject({ code: 0 });
        const site = await openSite(out);
        expect(await listedUrls(site)).toEqual([PUBLISHED, `${PUBLISHED}watering`]);
        expect((await site.call("get_page", { url: "imprint" })).content).toContain("allotment");
      });
    }

    if (name === "Eleventy") {
      test("a dry run writes nothing", async () => {
        rmSync(out, { recursive: true });
        expect(await project.run("eleventy --dryrun")).toMatchObject({ code: 0 });
        expect(existsSync(out)).toBe(false);
      });
    }

    if (name === "VitePress") {
      test("the site's own buildEnd still runs", () => {
        expect(readFileSync(join(out, "own-hook.txt"), "utf8")).toBe("ran");
      });
    }

    if (name === "Docusaurus") {
      test("its versions and locales make one site", async () => {
        const site = await openSite(out);
        const first = async (input) => (await site.call("search_documentation", input)).results[0]?.url;
        expect(await first({ query: "goutteur" })).toBe(`${PUBLISHED}fr/watering/`);
        expect(await first({ query: "welcome" })).toBe(PUBLISHED);
        expect(await first({ query: "watering", version: "1.0" })).toBe(`${PUBLISHED}1.0/watering/`);
        expect(await first({ query: "valve", version: "unreleased", lang: "fr" })).toBe(
          `${PUBLISHED}fr/canary/watering/`,
        );
        expect(await site.call("get_site_info", {})).toMatchObject({
          pageCount: 14,
          languages: ["en", "fr"],
        });
      });
    }

    if (name === "Docusaurus") {
      test("it follows trailingSlash: false, and keeps the default locale's title", async () => {
        configure({});
        const { code, output } = await project.run(`${generator.build} --config no-slash.config.js`);
        expect(code, output).toBe(0);
        const site = await openSite(out);
        expect(await site.call("get_site_info", {})).toMatchObject({ title: "Greenhouse", lang: "en" });
        const paths = (await listedUrls(site, { version: "1.0" })).map((url) => url.replace(PUBLISHED, ""));
        expect(paths).toEqual(["1.0", "1.0/watering", "fr/1.0", "fr/1.0/watering"]);
      });
    }

    test("a failed build fails the generator's", async () => {
      configure({ strict: true, content: "#nowhere" });
      const { code, output } = await project.run(generator.failingBuild ?? generator.build);
      expect(output).toContain("content-not-found");
      expect(code).not.toBe(0);
    });
  });

  async function builtWith(toolchain, fixture, command, out) {
    const project = await generatorProject(toolchain, fixture, tarball);
    const { code, output } = await project.run(command);
    expect(code, output).toBe(0);
    return openSite(join(project.dir, out));
  }

  test("VitePress with locales, cleanUrls, rewrites and search: false", async () => {
    const site = await builtWith("vitepress", "vitepress-i18n", "vitepress build", ".vitepress/dist");
    const info = { title: "Gewächshaus", lang: "de", languages: ["de", "en"] };
    expect(await site.call("get_site_info", {})).toMatchObject(info);
    expect(await listedUrls(site)).toEqual(["/", "/en/giessen", "/giessen"]);
    expect((await site.call("get_page", { url: "/" })).content).toContain("(/giessen)");
    expect((await site.call("get_page", { url: "/giessen" })).content).toContain("November");
    expect((await site.call("search_documentation", { query: "Zinkkannen" })).results).toEqual([]);
    expect((await site.call("get_page", { url: "/archive/kannen (alt)" })).content).toContain("Zinkkannen");
  });

  test("Eleventy with its i18n plugin and a URL transform", async () => {
    const site = await builtWith("eleventy", "eleventy-i18n", "eleventy", "_site");
    expect(await listedUrls(site, { lang: "en" })).toEqual(["/about.en.html", "/en/", "/en/watering"]);
    expect(await listedUrls(site, { lang: "fr" })).toEqual(["/about.fr.html", "/fr/watering"]);
  });
});

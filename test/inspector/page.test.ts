import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { build } from "../../src/index.ts";
import { serve } from "../../src/node/serve/serve.ts";
import { post } from "../support/blog.ts";
import { describeInBrowser, launch, openTab } from "../support/browser.ts";
import { withPagefind } from "../support/pagefind.ts";
import { page, writeFiles } from "../support/site.ts";

const MARKUP = `<img src=x onerror="top.ran=1"></script>`;
const escaped = MARKUP.replaceAll("<", "&lt;");

const DOCS = {
  "index.html": page("Home", '<p>Welcome. See <a href="keys/">keys</a>.</p>'),
  "keys/index.html": page("Keys", '<p>About keys.</p><h2 id="rotate">Rotating</h2><p>Swap them monthly.</p>'),
};

describeInBrowser("the inspector, in a browser without WebMCP", () => {
  let browser;
  beforeAll(async () => {
    browser = await launch({ webmcp: false });
  });
  afterAll(() => browser.close());

  async function inspect(files, options = {}) {
    const dir = options.search === "pagefind" ? await withPagefind(files) : writeFiles(files);
    await build({ dir, ...options });
    const preview = await serve({ dir });
    onTestFinished(preview.close);
    const { page: tab, noise } = await openTab(browser, preview.inspectorUrl);
    onTestFinished(() => tab.context().close());
    const call = async (field, text) => {
      await tab.getByLabel(field).fill(text);
      await tab.keyboard.press("Enter");
      await tab.getByText(/^Answered/).waitFor();
    };
    const json = async () => JSON.parse(await tab.getByLabel("Result as JSON").textContent());
    return { ...preview, tab, noise, call, json };
  }

  test("a search links to its section, and costs what the network saw", async () => {
    const { tab, noise, call, json, url } = await inspect(DOCS, { base: "/docs/" });
    await tab.getByLabel("query").waitFor();
    const bodies = [];
    tab.on("response", (response) => response.url().startsWith(url) && bodies.push(response.body()));
    await call("query", "swap monthly");
    expect(await tab.getByRole("link", { name: "Rotating", exact: true }).getAttribute("href")).toBe(
      `${url}keys/#rotate`,
    );
    const bytes = Buffer.concat(await Promise.all(bodies)).length;
    const [loaded, requests, , reply] = await tab.locator(".figures dd").allTextContents();
    expect([loaded, requests, reply]).toEqual([
      bytes < 1000 ? `${bytes} B` : `${(bytes / 1000).toFixed(1)} KB`,
      String(bodies.length),
      `${JSON.stringify(await json()).length} chars`,
    ]);

    await tab.getByLabel("Keep loaded files").check();
    await call("query", "swap monthly");
    await tab.getByText("Answered after 0 requests").waitFor();
    expect(noise).toEqual([]);
  });

  test("the keyboard leads from a hit to its text, and Back returns", async () => {
    const { tab, call } = await inspect(DOCS);
    await call("query", "swap monthly");
    const next = tab.getByRole("link", { name: "get_page: Rotating" });
    for (let tabs = 0; tabs < 10 && !(await next.evaluate((link) => link.matches(":focus"))); tabs++)
      await tab.keyboard.press("Tab");
    await tab.keyboard.press("Enter");
    expect(await tab.getByLabel("Markdown").textContent()).toBe("## Rotating\n\nSwap them monthly.");
    expect(await tab.locator(":focus").textContent()).toBe("get_page");
    await tab.goBack();
    await next.waitFor();
    expect(await tab.getByLabel("query").inputValue()).toBe("swap monthly");
  });

  test("a wrong input shows the tool's own error", async () => {
    const { tab, call, json } = await inspect(DOCS);
    await tab.getByLabel("limit").fill("99");
    await call("query", "keys");
    expect(await tab.locator(".error").textContent()).toBe(`invalid_input${(await json()).error.message}`);
  });

  test("a twin stands beside its page and follows its links, also where twins are not public", async () => {
    const { tab } = await inspect(DOCS, { twins: false, tools: ["get_page"] });
    await tab.getByRole("link", { name: /^Pages/ }).click();
    await tab.frameLocator("iframe").getByRole("link", { name: "keys" }).click();
    const twin = await tab.getByLabel("Markdown").filter({ hasText: "Swap" }).textContent();
    expect(twin).toMatch(/^# Keys\n.*\n## Rotating\n\nSwap them monthly\.\n$/s);
    await tab.getByLabel("Filter pages").fill("KEY");
    expect(await tab.locator(".side a").allTextContents()).toEqual(["Keys/keys/"]);
    for (const key of ["Tab", "Enter"]) await tab.keyboard.press(key);
    expect(await tab.locator(":focus").textContent()).toBe("What people see");
  });

  test("a blog's tools work under their prefix", async () => {
    const files = {
      ...DOCS,
      "posts/tides/index.html": post("Tides", "2025-03-04", { body: "<p>Spring tides.</p>" }),
    };
    const { tab, call, json } = await inspect(files, { preset: "blog", prefix: "log" });
    await call("keyword", "spring");
    await tab.getByRole("link", { name: "log_read_post: Tides" }).click();
    expect(await tab.getByLabel("Markdown").textContent()).toContain("Spring tides.");
    await tab.getByRole("link", { name: /^log_current_post/ }).click();
    await tab.getByText("2025-03-04", { exact: true }).waitFor();
    expect((await json()).post.title).toBe("Tides");
  });

  test("Pagefind answers, and the cost says what it leaves out", async () => {
    const { tab, call, json, noise, url } = await inspect(DOCS, { search: "pagefind" });
    await call("query", "monthly");
    expect((await json()).results[0].url).toBe(`${url}keys/#rotate`);
    expect(await tab.locator(".cost").textContent()).toContain("Pagefind");
    expect(noise).toEqual([]);
  });

  test("a site's text stays text, and no view overflows a phone", async () => {
    const body = `<p>${escaped} marker</p><h2 id="x">${escaped}</h2><p>${"long".repeat(60)}</p><script>top.ran=1</script>`;
    const hidden = page("Hidden", "<p>No.</p>", { head: '<meta name="robots" content="noindex">' });
    const files = { "index.html": page(escaped, body), "<b>bold.html": hidden };
    const { tab, inspectorUrl } = await inspect(files, {
      title: MARKUP,
      description: "javascript:top.ran=1",
    });
    await tab.setViewportSize({ width: 360, height: 700 });
    for (const [route, selector, text] of [
      ["tools/search_documentation?query=marker", ".mentions", MARKUP],
      ["tools/get_current_page", ".facts", MARKUP],
      ["tools/get_site_info", ".facts", "javascript:"],
      ["pages", ".twin", "onerror"],
      ["left-out", ".groups", "<b>bold.html"],
    ]) {
      await tab.goto(`${inspectorUrl}#${route}`);
      await tab.locator(selector, { hasText: text }).waitFor();
      expect(await tab.locator("main :is(img, b, script, a[href^=javascript])").count(), route).toBe(0);
      expect(await tab.evaluate(() => [window.ran, document.documentElement.scrollWidth]), route).toEqual([
        undefined,
        360,
      ]);
    }
    expect(await tab.locator("h1").textContent()).toBe(MARKUP);
  });
});

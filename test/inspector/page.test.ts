import { rmSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { build } from "../../src/index.ts";
import { serve } from "../../src/node/serve/serve.ts";
import { post } from "../support/blog.ts";
import { describeInBrowser, launch, openTab } from "../support/browser.ts";
import { withPagefind } from "../support/pagefind.ts";
import { NOINDEX, page, writeFiles } from "../support/site.ts";
import { staticHost } from "../support/static-host.ts";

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
      await tab.getByRole("textbox", { name: field }).fill(text);
      await tab.keyboard.press("Enter");
      await tab.getByText(/^Answered/).waitFor();
    };
    const json = async () => JSON.parse(await tab.getByLabel("Result as JSON").textContent());
    return { ...preview, dir, tab, noise, call, json };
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
    for (let tabs = 0; tabs < 15 && !(await next.evaluate((link) => link.matches(":focus"))); tabs++)
      await tab.keyboard.press("Tab");
    await tab.keyboard.press("Enter");
    expect(await tab.getByLabel("Markdown").textContent()).toBe("## Rotating\n\nSwap them monthly.");
    expect(await tab.locator(":focus").textContent()).toBe("get_page");
    await tab.goBack();
    await next.waitFor();
    expect(await tab.getByLabel("query").inputValue()).toBe("swap monthly");
  });

  test("alternatives are typed one on each line, and the reply says what it corrected and did not find", async () => {
    const { tab, call, json } = await inspect(DOCS);
    await tab.getByRole("textbox", { name: "alternatives" }).fill("rotating\nswap");
    await tab.getByRole("textbox", { name: "within" }).fill("/keys/");
    await call("query", "monthyl xylophone");
    expect((await json()).results[0].heading).toBe("Rotating");
    expect(await tab.locator(".facts div").allTextContents()).toEqual(
      expect.arrayContaining(["correctedmonthyl → monthly", "unmatchedxylophone"]),
    );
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
    await tab.getByText("abbrlink: tides").waitFor();
  });

  test("Pagefind answers, and the cost says what it leaves out", async () => {
    const { tab, call, json, noise, url } = await inspect(DOCS, { search: "pagefind" });
    await call("query", "monthly");
    expect((await json()).results[0].url).toBe(`${url}keys/#rotate`);
    expect(await tab.locator(".cost").textContent()).toContain("Pagefind");
    expect(noise).toEqual([]);
  });

  test("it moves to a new build by itself, and keeps what was typed", async () => {
    const { tab, dir, inspectorUrl } = await inspect(DOCS);
    await tab.goto(`${inspectorUrl}#pages?path=keys/`);
    await tab.getByLabel("Filter pages").fill("key");
    writeFiles(
      { "keys/index.html": page("Keys", "<p>Yearly now.</p>"), "new.html": page("Key rings", "<p>New.</p>") },
      dir,
    );
    await build({ dir });
    await tab.getByLabel("Markdown").filter({ hasText: "Yearly now." }).waitFor();
    await tab.getByRole("link", { name: "Pages 3" }).waitFor();
    expect(await tab.locator(".side a").count()).toBe(2);
    expect(await tab.locator(":focus").inputValue()).toBe("key");

    await tab.getByRole("link", { name: "Left out" }).click();
    await tab.getByText("Agents can read every page.").waitFor();
    await build({ dir: writeFiles({ "plans.html": page("Plans", "<p>No.</p>", { head: NOINDEX }) }, dir) });
    await tab.getByRole("link", { name: "plans.html" }).waitFor();

    rmSync(join(dir, "sitehand"), { recursive: true });
    await tab.getByRole("alert").filter({ hasText: "has no build yet" }).waitFor();
    await tab.getByRole("link", { name: "Warnings" }).click();
    await tab.getByRole("status").filter({ hasText: "has no build yet" }).waitFor();
    await build({ dir: writeFiles({ "index.html.gz": "stale" }, dir) });
    await tab
      .getByRole("status")
      .filter({ hasText: /gives \d+ warning/ })
      .waitFor();
    await tab.locator(".banner:empty").waitFor({ state: "attached" });
  });

  test("the build's warnings are shown", async () => {
    const policy = `<meta http-equiv="Content-Security-Policy" content="script-src 'none'">`;
    const { tab } = await inspect({ ...DOCS, "shut.html": page("Shut", "<p>Text.</p>", { head: policy }) });
    await tab.getByRole("link", { name: "Warnings" }).click();
    expect(await tab.locator(".card", { hasText: "csp-blocks-loader" }).getByRole("link").textContent()).toBe(
      "shut.html",
    );
  });

  test("the address and the twin follow the page's links and anchors, and an outside link opens a tab", async () => {
    const outside = await staticHost(writeFiles({ "index.html": "Elsewhere" }));
    onTestFinished(outside.close);
    const links = '<p><a href="../">A link</a></p>'.repeat(80);
    const { tab, inspectorUrl } = await inspect({
      "index.html": page("Home", `<p><a href="long/#end">far</a> <a href="${outside.url}">away</a></p>`),
      "long/index.html": page(
        "QuerySet API reference",
        `<h2 id="start">Start</h2>${links}<h2 id="end">End</h2><p><a href="#start">up</a></p>${links}`,
      ),
    });
    const frame = tab.frameLocator("iframe");
    const twin = tab.getByLabel("Markdown");
    const click = async (name) => {
      await (await (await tab.locator("iframe").elementHandle()).contentFrame()).waitForLoadState();
      await frame.getByRole("link", { name }).click();
    };
    const headingAtTop = async (name) => {
      const [box, heading] = [await twin.boundingBox(), await twin.getByText(name).boundingBox()];
      return Math.abs(heading.y - box.y) < 20;
    };
    await tab.goto(`${inspectorUrl}#pages`);
    const [opened] = await Promise.all([tab.context().waitForEvent("page"), click("away")]);
    await opened.waitForURL(outside.url);
    await opened.close();
    await click("far");
    await expect.poll(() => headingAtTop("## End"), { timeout: 20_000 }).toBe(true);
    expect(await tab.locator(".side [aria-current] small").textContent()).toBe("/long/");
    await click("up");
    await tab.waitForURL(/path=long%2F%23start$/);
    await expect.poll(() => headingAtTop("## Start"), { timeout: 20_000 }).toBe(true);

    await tab.getByRole("heading", { name: "What people see" }).focus();
    for (const key of ["Tab", "Enter", "Tab", "Escape", "Tab", "Tab", "Tab"]) await tab.keyboard.press(key);
    expect(await tab.locator(":focus").getAttribute("aria-label")).toBe("Markdown");
    for (const text of ["queryset reference", "https://example.com/v2/long/index.html?q=1#end"]) {
      await tab.getByLabel("Filter pages").fill(text);
      expect(await tab.locator(".side a small").allTextContents()).toEqual(["/long/"]);
    }

    await tab.evaluate(() => (location.hash = "#tools"));
    for (const anchor of ["start", "end"]) {
      await tab.evaluate(() => history.back());
      await tab.waitForURL(new RegExp(`path=long%2F%23${anchor}$`));
    }
  });

  test("links to the public address, to a stub and to a PDF all stay in the inspector", async () => {
    const links =
      '<a href="https://vault.example/docs/keys/">public</a> <a href="old.html">stub</a> <a href="a.pdf">paper</a>';
    const files = {
      ...DOCS,
      "index.html": page("Ada’s home", `<p>See ${links}.</p>`),
      "old.html": '<meta http-equiv="refresh" content="0; url=keys/">',
      "a.pdf": "%PDF-1.4",
    };
    const { tab, noise, url, inspectorUrl } = await inspect(files, { site: "https://vault.example/docs/" });
    const frame = tab.frameLocator("iframe");
    for (const name of ["public", "stub", "paper"]) {
      await tab.goto(`${inspectorUrl}#pages`);
      await frame.getByRole("link", { name }).waitFor();
      await (await (await tab.locator("iframe").elementHandle()).contentFrame()).waitForLoadState();
      await frame.getByRole("link", { name }).click();
      if (name === "paper") await tab.getByRole("link", { name: "Open it in a tab." }).waitFor();
      else {
        await frame.getByText("About keys.").waitFor();
        expect(await tab.title()).toMatch(/^Keys · Pages · /);
      }
    }
    expect(noise.filter((line) => /Error/.test(line))).toEqual([]);
    for (const text of ["ada's", url]) {
      await tab.getByLabel("Filter pages").fill(text);
      expect(await tab.locator(".side a small").allTextContents()).toEqual(["/"]);
    }
  });

  test("a new build leaves the panes where they were, and a server that comes back is used again", async () => {
    const long = (end) => ({ "index.html": page("Home", `${"<p>A line.</p>".repeat(200)}<p>${end}</p>`) });
    const { tab, dir, inspectorUrl } = await inspect(long("First."));
    await tab.goto(`${inspectorUrl}#pages`);
    const panes = [tab.frameLocator("iframe").locator("html:has(p)"), tab.getByLabel("Markdown")];
    const tops = () => Promise.all(panes.map((pane) => pane.evaluate(({ scrollTop }) => scrollTop)));
    await panes[0].waitFor();
    await (await (await tab.locator("iframe").elementHandle()).contentFrame()).waitForLoadState();
    for (const pane of panes) await pane.evaluate((each) => each.scrollTo(0, 700));
    await build({ dir: writeFiles(long("Second."), dir) });
    await panes[1].filter({ hasText: "Second." }).waitFor();
    await expect.poll(tops, { timeout: 20_000 }).toEqual([700, 700]);

    await tab.context().setOffline(true);
    await tab.locator(".side a").click();
    await tab.getByText("The twin cannot be loaded.").waitFor();
    await tab.getByRole("alert").filter({ hasText: "does not answer" }).waitFor();
    await tab.context().setOffline(false);
    await panes[1].filter({ hasText: "Second." }).waitFor();
  });

  test("pages that are left out can be filtered, and each leads to its reason and its explanation", async () => {
    const hidden = (title) => page(title, "<p>No.</p>", { head: NOINDEX });
    const { tab } = await inspect({ ...DOCS, "plans.html": hidden("Plans"), "pay.html": hidden("Pay") });
    await tab.getByRole("link", { name: "Left out" }).click();
    await tab.getByRole("link", { name: "pay.html" }).waitFor();
    await tab.getByLabel("Filter by file").fill("plan");
    await tab.locator(".groups").getByRole("link").click();
    await tab.getByText("Left out: Marked noindex.").waitFor();
    await tab.getByRole("button", { name: "Explanation" }).click();
    expect(await tab.getByLabel("Explanation").textContent()).toMatch(/plans\.html.*noindex/s);
  });

  test("on a phone Enter shows the result, and its form and version outlast a build", async () => {
    const files = { ...DOCS, "v1/index.html": page("Old", "<p>Brass keys.</p>") };
    const versions = [
      { name: "2", path: "/" },
      { name: "1", path: "/v1/" },
    ];
    const { tab, dir, call } = await inspect(files, { versions });
    await tab.setViewportSize({ width: 390, height: 600 });
    await call("query", "keys");
    await tab.waitForFunction(() => document.querySelector(".result").getBoundingClientRect().top < 400);
    await tab.getByRole("button", { name: "JSON" }).click();
    await tab.getByRole("combobox", { name: "version" }).selectOption("1");
    await build({ dir: writeFiles({ "new.html": page("New", "<p>New.</p>") }, dir), versions });
    await tab.getByRole("link", { name: "Pages 4" }).waitFor();
    await tab.getByLabel("Result as JSON").waitFor();
    expect(await tab.getByRole("combobox", { name: "version" }).inputValue()).toBe("1");
  });

  test("an address that no longer fits gets a notice, or the tool's own error", async () => {
    const files = { ...DOCS, "plans.html": page("Plans", "<p>No.</p>", { head: NOINDEX }) };
    const { tab, inspectorUrl } = await inspect(files, { versions: [{ name: "2", path: "/" }] });
    for (const [route, text] of [
      ["pages?path=plans.html", "Agents cannot read this page"],
      ["tools/get_post", 'no tool named "get_post"'],
      ["nowhere", 'no view named "nowhere"'],
      ["tools/list_pages?version=1", 'version must be one of: "2"'],
      ["tools/get_page?url=/&offset=12000-", "offset must be an integer"],
      ["tools/get_page?url=/&colour=red", 'no input named "colour"'],
      ["tools/get_current_page?open-page=/plans.html", "no readable page at"],
    ]) {
      await tab.goto(`${inspectorUrl}#${route}`);
      await tab.locator(".notice, .error", { hasText: text }).waitFor();
    }
  });

  test("a running call says so in place of the last result, and a cut text has a link to the rest", async () => {
    const { tab, json, inspectorUrl } = await inspect(DOCS);
    await tab.goto(`${inspectorUrl}#tools/get_page?url=/keys/&maxChars=20`);
    await tab.getByRole("link", { name: "Next, with offset 20" }).click();
    await tab.getByRole("link", { name: "Next, with offset 40" }).waitFor();
    expect((await json()).offset).toBe(20);
    await tab.route("**/manifest.json*", () => {});
    await tab.getByRole("button", { name: "Call" }).click();
    expect(await tab.locator(".outcome").textContent()).toBe("Calling get_page…");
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

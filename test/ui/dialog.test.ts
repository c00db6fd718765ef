import { afterAll, afterEach, beforeAll, expect, onTestFinished, test } from "vitest";
import { post } from "../support/blog.ts";
import { describeInBrowser, launch } from "../support/browser.ts";
import { page } from "../support/site.ts";
import { stall } from "../support/static-host.ts";
import { RECORD_CALLS, uiHost, violationsIn, visit } from "../support/ui.ts";

const MARKUP = `<img src=x onerror="window.ran=1">`;
const escaped = MARKUP.replaceAll("<", "&lt;");
const filler = (count) => "<p>Some words to fill the page.</p>".repeat(count);
const entry = (term, text) => `<dt>${term}</dt><dd><p>${text}</p>${filler(12)}</dd>`;

const FILES = {
  "index.html": page(
    "Home",
    '<p>Welcome. See <a href="keys.html">keys</a>.</p><input aria-label="Name"><input type="checkbox" aria-label="Menu">',
  ),
  "keys.html": page(
    "Keys",
    `<p>About keys.</p>${filler(60)}<h2 id="rotate">Rotating</h2><p>Swap each certificate monthly.</p>${filler(40)}
     <h2 id="revoke">Revoking</h2><p>Withdraw a stolen certificate.</p>`,
  ),
  "backup.html": page("Backups", '<p>Copies.</p><h2 id="what">What to keep</h2><p>Each certificate too.</p>'),
  "flags.html": page(
    "Flags",
    `<h2 id="options">Options</h2><p>See --prune below.</p><dl>${["all", "bare", "color", "depth"].map((name) => entry(`--${name}`, `Sets ${name}.`)).join("")}
     <dt>-p</dt>${entry("--prune", "Removes withered branches.")}${entry("--quiet", "Says less.")}</dl>`,
  ),
  "install.html": page(
    "Install",
    `<p>A firewall is no trouble.</p>${filler(40)}<h2 id="steps">Steps</h2>${filler(40)}
     <div role="tablist"><button role="tab" aria-controls="p1">Linux</button><button role="tab" aria-controls="p2">Windows</button></div>
     <div role="tabpanel" id="p1"><p>Unpack it anywhere.</p></div>
     <div role="tabpanel" id="p2" hidden><details><summary>Blocked?</summary><p>Allow the daemon through the firewall.</p></details></div>
     <h2 id="shells">Shells</h2>${filler(40)}
     <div class="set"><input type="radio" name="t" id="t1" checked><label for="t1">Bash</label><div><p>Edit the profile.</p></div>
     <input type="radio" name="t" id="t2"><label for="t2">Fish</label><div><p>Run the conjurer.</p></div></div>
     <h2 id="codes">Codes</h2><table>${Array.from({ length: 60 }, (_, n) => `<tr><td>E${n}</td><td>${n === 50 ? "Tank overflowed" : "Fine"}</td></tr>`).join("")}</table>
     <script src="tabs.js"></script>`,
    { head: '<link rel="stylesheet" href="tabs.css">' },
  ),
  "tabs.css": ".set > div { display: none } :checked + label + div { display: block }",
  "tabs.js": `const tabs = [...document.querySelectorAll("[role=tab]")];
    for (const tab of tabs) tab.onclick = () => tabs.forEach((each) => { each.ariaControlsElements[0].hidden = each !== tab; });`,
  "markup.html": page(escaped, `<h2 id="x">${escaped} odd</h2><p>${escaped} odd ${"long".repeat(60)}</p>`),
  "dark.html": page("Night", '<p>See <a href="keys.html">keys</a>.</p>', {
    head: '<link rel="stylesheet" href="dark.css">',
  }),
  "dark.css": "body { background: #111; color: oklch(0.9 0 0); font-family: monospace } a { color: #f80 }",
};

describeInBrowser("the search dialog", () => {
  let browser;
  let host;
  beforeAll(async () => {
    [browser, host] = await Promise.all([launch({ webmcp: false }), uiHost(FILES, { title: "Vault" })]);
  });
  afterEach(() => {
    host.intercept = undefined;
  });
  afterAll(() => Promise.all([browser.close(), host.close()]));

  async function visitOwn(files, options, path = "") {
    const own = await uiHost(files, options);
    onTestFinished(own.close);
    return { url: own.url, ...(await visit(browser, own.url + path, RECORD_CALLS)) };
  }

  test("its keys open and close it, but not from a field, and not if the site takes the key", async () => {
    const { page, dialog, field } = await visit(browser, host.url);
    for (const key of ["Control+k", "Meta+k", "/"]) {
      await page.keyboard.press(key);
      expect(await field.inputValue()).toBe("");
      await page.keyboard.press("Escape");
      await dialog.waitFor({ state: "detached" });
    }
    await page.getByLabel("Menu").press("/");
    await field.press("ControlOrMeta+k");
    await dialog.waitFor({ state: "detached" });
    await page.getByLabel("Name").pressSequentially("a/b");
    await page.keyboard.press("Control+k");
    await page.getByLabel("Name").blur();
    await page.evaluate(() =>
      addEventListener("keydown", (event) => event.key === "/" && event.preventDefault()),
    );
    await page.keyboard.press("/");
    await page.waitForTimeout(100);
    expect([await dialog.count(), await page.getByLabel("Name").inputValue()]).toEqual([0, "a/b"]);
  });

  /** Presses Ctrl+K and then `keys`, before the dialog's script has come. */
  async function typeAhead(keys, meanwhile = undefined) {
    const tab = await visit(browser, host.url);
    await tab.page.evaluate(() => {
      window.seen = [];
      document.addEventListener("keydown", ({ key, ctrlKey }) => ctrlKey || seen.push(key));
    });
    const stalled = stall(host, "ui-dialog");
    await tab.page.keyboard.press("Control+k");
    const response = await stalled;
    for (const key of keys) await tab.page.keyboard.press(key);
    await meanwhile?.(tab.page);
    const seenBySite = await tab.page.evaluate(() => seen);
    response.end(host.requests.findLast(({ path }) => path.includes("ui-dialog")).body);
    return { ...tab, seenBySite };
  }

  test("keys that are typed while it loads go to it, and not to the site", async () => {
    const { page, seenBySite } = await typeAhead([..."stoq", "Backspace", ..."len", "Enter"]);
    await page.waitForURL(`${host.url}keys.html#revoke`);
    expect(seenBySite).toEqual([]);
    expect(await (await typeAhead([..."kx", "Backspace", ..."ey"])).field.inputValue()).toBe("key");
  });

  test("Esc while it loads gives the keys back to the site", async () => {
    const { page, dialog, field, seenBySite } = await typeAhead(["a", "Escape", "b"]);
    await page.waitForFunction(() => customElements.get("sitehand-dialog"));
    expect([seenBySite, await dialog.count()]).toEqual([["b"], 0]);
    await page.keyboard.press("Control+k");
    expect(await field.inputValue()).toBe("");
  });

  test("a script that hangs shows a sign, and the site's fields still take their keys", async () => {
    const { page, dialog } = await typeAhead([], async (page) => {
      await page.getByRole("progressbar").waitFor();
      await page.getByLabel("Name").click();
      await page.keyboard.type("Ada");
    });
    await page.waitForFunction(() => customElements.get("sitehand-dialog"));
    expect([await page.getByLabel("Name").inputValue(), await dialog.count()]).toEqual(["Ada", 0]);
    expect(await page.getByRole("progressbar").count()).toBe(0);
  });

  test("the wheel scrolls the results, and never the page under them", async () => {
    const { page, search } = await visit(browser, `${host.url}keys.html`);
    await page.setViewportSize({ width: 800, height: 300 });
    await search("certificate");
    const list = page.getByRole("listbox");
    await page.mouse.move(5, 150);
    await page.mouse.wheel(0, 400);
    await list.hover();
    await page.mouse.wheel(0, 400);
    await expect.poll(() => list.evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(0);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await page.keyboard.press("Escape");
    await page.mouse.wheel(0, 400);
    await page.waitForFunction(() => scrollY > 0);
  });

  test("by keyboard: results by page, matches marked, and Enter lands on the section", async () => {
    const { page, noise, field, options } = await visit(browser, host.url, RECORD_CALLS);
    await page.evaluate(() => document.addEventListener("keydown", ({ key }) => calls.push(key)));
    // The first letters come while the dialog's script is still on its way.
    const script = stall(host, "ui-dialog");
    await page.keyboard.press("/");
    const waiting = await script;
    await page.keyboard.type("cert");
    waiting.end(host.requests.findLast(({ path }) => path.includes("ui-dialog")).body);
    await field.pressSequentially("ifi");
    await page.locator("dialog.answered").waitFor();
    expect(await field.inputValue()).toBe("certifi");
    expect(await page.getByRole("group", { name: "Keys" }).getByRole("option").count()).toBe(2);
    expect(await page.getByRole("group", { name: "Backups" }).locator("mark").textContent()).toMatch(
      /^certifi/,
    );
    expect((await page.evaluate(() => calls)).slice(-1)).toEqual([
      { tool: "search_documentation", input: { query: "certifi" }, count: 3, caller: "visitor" },
    ]);
    expect(await page.evaluate(() => calls)).not.toContain("i");

    for (const key of ["ArrowUp", "ArrowDown", "ArrowDown"]) await page.keyboard.press(key);
    const second = options.nth(1);
    expect(await field.getAttribute("aria-activedescendant")).toBe(await second.getAttribute("id"));
    expect(await page.getByRole("option", { selected: true }).count()).toBe(1);
    const href = await second.getAttribute("href");
    await page.keyboard.press("Enter");
    await page.waitForURL(href);
    expect(href).toContain("#");
    expect(noise).toEqual([]);
  });

  test("a page's title is shown once, also when its top is not its best hit", async () => {
    const body = '<p>Pumps, pipes and one valve.</p><h2 id="valves">Valves</h2><p>A valve shuts.</p>';
    const { dialog, search } = await visitOwn({ "index.html": page("Plumbing", body) });
    await search("valve");
    expect(await dialog.locator(".name").allTextContents()).toEqual(["Plumbing", "Valves", "Overview"]);
    await search("pumps");
    expect(await dialog.locator(".name").allTextContents()).toEqual(["Plumbing"]);
  });

  test.each(["index.html", "flags.html"])(
    "from %s, an early Enter lands on an entry that has no id",
    async (path) => {
      const { page, field } = await visit(browser, host.url + path);
      await page.getByRole("button", { name: "Search" }).click();
      await field.fill("withered branches");
      await page.keyboard.press("Enter");
      const term = page.locator("dt:focus");
      expect(await term.textContent()).toBe("-p");
      const { y } = await term.boundingBox();
      expect(y > 0 && y < page.viewportSize().height).toBe(true);
      expect(page.url()).toBe(`${host.url}flags.html#options`);
    },
  );

  /** Waits until `text` is in the window, and gives the words that are marked on the page. */
  async function marksOnceShown(page, text) {
    const isShown = (element) => {
      const { top, bottom } = element.getBoundingClientRect();
      return element.checkVisibility() && top >= 0 && bottom <= innerHeight;
    };
    await expect.poll(() => page.getByText(text).evaluate(isShown), { timeout: 20_000 }).toBe(true);
    return page.evaluate(() => [...CSS.highlights.get("sitehand")].map(String));
  }

  test.each([
    ["daemon firewall", "Allow the daemon", ["daemon", "firewall"]],
    ["conjurer", "Run the conjurer", ["conjurer"]],
    ["overflowed", "Tank overflowed", ["overflowed"]],
  ])(
    "the page that opens for %s shows the match, and marks it with no new element",
    async (query, text, marks) => {
      const { page, noise, search } = await visit(browser, host.url);
      await search(query);
      await page.keyboard.press("Enter");
      await page.waitForURL(/install/);
      expect(await marksOnceShown(page, text)).toEqual(marks);
      expect(await page.getByText(text).evaluate(({ childNodes }) => childNodes.length)).toBe(1);
      await page.keyboard.press("Escape");
      expect([await page.evaluate(() => CSS.highlights.size), noise]).toEqual([0, []]);
    },
  );

  test("a result in a new tab lands on its entry too", async () => {
    const { page, search, options } = await visit(browser, host.url);
    await search("withered");
    const [opened] = await Promise.all([
      page.context().waitForEvent("page"),
      options.click({ modifiers: ["ControlOrMeta"] }),
    ]);
    await opened.bringToFront();
    expect(await marksOnceShown(opened, "Removes withered")).toEqual(["withered"]);
  });

  test("on the same page a match is clear of a fixed bar, and Back returns even if a router goes to the top", async () => {
    const { page, search } = await visit(browser, `${host.url}keys.html`);
    await page.evaluate(() => {
      document.body.appendChild(document.createElement("div")).style.cssText =
        "position:fixed;inset:0 0 auto;height:64px";
      addEventListener("popstate", () => location.hash || setTimeout(() => scrollTo(0, 0), 50));
      scrollTo(0, 900);
    });
    await search("swap");
    await page.keyboard.press("Enter");
    await page.waitForFunction(() => CSS.highlights.size && rotate.getBoundingClientRect().top > 64);
    await page.goBack();
    await page.waitForTimeout(200);
    await page.waitForFunction(() => scrollY === 900);
  });

  test("it gives more results on request, until there are no more", async () => {
    const files = Object.fromEntries(
      Array.from({ length: 25 }, (_, n) => [
        n ? `${n}.html` : "index.html",
        page(`Bed ${n}`, `<p>Mulch row ${n}.</p>`),
      ]),
    );
    const { page: tab, search, options } = await visitOwn(files);
    const more = tab.getByRole("button", { name: "More results" });
    await search("mulch");
    for (const count of [6, 18]) {
      expect(await options.count()).toBe(count);
      await more.press("Enter");
      await options
        .nth(count)
        .and(tab.getByRole("option", { selected: true }))
        .waitFor();
    }
    expect([await options.count(), await more.count()]).toEqual([25, 0]);
  });

  test("it offers the site's filters, and loads them only when they are opened", async () => {
    const bed = (name, soil, row) =>
      page(
        name,
        `<p data-sitehand-filter="soil:${soil}">Mulch it.</p><p data-sitehand-filter="row:${row}">${name}.</p>`,
      );
    const beds = Array.from({ length: 24 }, (_, n) => [`${n}.html`, bed(`Bed ${n}`, "loam", `r${n}`)]);
    const files = {
      ...Object.fromEntries(beds),
      "index.html": bed("Leeks", "clay", "r1"),
      "b.html": bed("Kale", "sand", "z"),
    };
    const { page: tab, dialog, search, options } = await visitOwn(files);
    const names = async () => (await options.locator(".name").allTextContents()).sort();
    const requests = [];
    tab.on("request", (request) => requests.push(request.url()));
    await search("mulch");
    expect(requests.join()).not.toContain("filter");
    await dialog.getByRole("button", { name: "Filters" }).click();
    for (const soil of ["clay", "sand"]) await dialog.getByLabel(soil).check();
    await expect.poll(names, { timeout: 20_000 }).toEqual(["Kale", "Leeks"]);
    await dialog.getByLabel("Filters: row").fill("z");
    await dialog.getByLabel("z", { exact: true }).check();
    await expect.poll(names, { timeout: 20_000 }).toEqual(["Kale"]);
    expect(await violationsIn(tab)).toEqual([]);
    expect(await tab.evaluate(() => calls.at(-1).input.filters)).toEqual(["soil:clay", "soil:sand", "row:z"]);
  });

  test("searches that led somewhere are offered again, until they are cleared", async () => {
    const { page, dialog, field, search, options } = await visit(browser, host.url);
    await search("xylophone");
    await search("stolen");
    await page.keyboard.press("Enter");
    await page.waitForURL(/keys/);
    await page.getByRole("button", { name: "Search" }).click();
    await page.getByRole("group", { name: "Recent searches" }).waitFor();
    expect(await options.allInnerTexts()).toEqual(["stolen"]);
    expect(await violationsIn(page)).toEqual([]);
    await page.keyboard.press("Enter");
    await options.getByText("Revoking").waitFor();
    await field.fill("");
    await dialog.getByRole("button", { name: "Clear recent searches" }).click();
    expect([await options.count(), await page.evaluate(() => localStorage.length)]).toEqual([0, 0]);
  });

  test("it says what it corrected, what it found nowhere, and when it has failed", async () => {
    const { page, dialog, field, search, options } = await visit(browser, host.url, RECORD_CALLS);
    const status = dialog.getByRole("status");
    await search("certifcate xylophone ");
    expect(await status.textContent()).toMatch(/“certificate” instead of “certifcate”.*site: xylophone/);
    await search("xylophone");
    expect(await status.textContent()).toContain("No results for “xylophone”");
    expect(await page.evaluate(() => calls.at(-1).count)).toBe(0);

    await page.reload();
    host.intercept = (request, response) =>
      request.url.includes("/sitehand/") && response.writeHead(500).end();
    await page.keyboard.press("/");
    await page.getByText("That failed").waitFor();
    host.intercept = (request, response) => request.url.includes(".bin") && response.writeHead(500).end();
    await page.keyboard.press("/");
    await field.fill("stolen");
    await status.getByText("The search failed").waitFor();
    host.intercept = undefined;
    await page.getByRole("button", { name: "Try again" }).click();
    expect(await options.textContent()).toContain("Revoking");
  });

  test("a slow answer shows as loading, and never replaces a newer one", async () => {
    const { page, dialog, field, search, options } = await visit(browser, host.url, RECORD_CALLS);
    const opened = page.waitForResponse(/manifest/);
    await page.keyboard.press("/");
    await (await opened).finished();
    const held = [];
    host.intercept = (request, response, body) =>
      request.url.includes(".bin") && held.push(() => response.end(body));
    await field.fill("stolen");
    await dialog.getByText("Searching…").waitFor();
    await expect.poll(() => held.length, { timeout: 20_000 }).toBeGreaterThan(0);
    host.intercept = undefined;
    // A browser sends a second request for a URL only once the first has ended.
    await field.fill("monthly");
    for (const answer of held) answer();
    await search("monthly");
    await page.waitForTimeout(100);
    expect(await options.textContent()).toContain("Rotating");
    expect(await page.evaluate(() => calls.map(({ input }) => input.query))).not.toContain("stolen");
  });

  test("an input method keeps its keys, and its sounds are not searched", async () => {
    const files = {
      "index.html": page("ホーム", "<p>ようこそ。</p>", { lang: "ja" }),
      "kagi.html": page("鍵の管理", "<p>証明書を毎月交換します。</p>", { lang: "ja" }),
      "ko.html": page("열쇠", "<p>인증서 교체 방법.</p>", { lang: "ko" }),
    };
    const { page: tab, url, field, options } = await visitOwn(files);
    const devtools = await tab.context().newCDPSession(tab);
    const compose = (text) =>
      devtools.send("Input.imeSetComposition", {
        text,
        selectionStart: text.length,
        selectionEnd: text.length,
      });
    await tab.getByRole("button", { name: "検索" }).click();
    await field.waitFor();
    await compose("しょうめいしょ");
    await tab.waitForTimeout(300);
    await devtools.send("Input.insertText", { text: "証明書" });
    await options.getByText("鍵の管理").waitFor();
    await compose("を");
    await devtools.send("Input.dispatchKeyEvent", {
      type: "rawKeyDown",
      key: "Enter",
      windowsVirtualKeyCode: 229,
    });
    await tab.waitForTimeout(100);
    expect([tab.url(), await tab.evaluate(() => calls.map(({ input }) => input.query))]).toEqual([
      url,
      ["証明書"],
    ]);

    await tab.goto(`${url}ko.html`);
    await tab.getByRole("button", { name: "검색" }).click();
    await field.waitFor();
    await compose("인증서");
    await options.getByText("열쇠").waitFor();
  });

  test("it offers the site's versions and languages, and starts in an older page's version", async () => {
    const files = {
      "index.html": page("Home", "<p>Valves are new.</p>"),
      "v1/index.html": page("Old home", "<p>Valves were brass.</p>"),
      "de/index.html": page("Start", "<p>Valves heißen Ventile.</p>", { lang: "de" }),
    };
    const versions = [
      { name: "2", path: "/" },
      { name: "1", path: "/v1/", status: "deprecated" },
    ];
    const { page: tab, url, search, options } = await visitOwn(files, { versions }, "v1/");
    const found = () => options.evaluateAll((links) => links.map(({ href }) => href));
    await search("valves");
    await expect.poll(found, { timeout: 20_000 }).toEqual([`${url}v1/`]);
    await search("new");
    await tab.getByText("These results are from other versions.").waitFor();
    expect(await found()).toEqual([url]);
    await search("valves");
    await tab.getByLabel("Version").selectOption("2");
    // The translation is the same page.
    await expect.poll(found, { timeout: 20_000 }).toEqual([url]);
    await tab.getByLabel("Language").selectOption({ label: "Deutsch" });
    await expect.poll(found, { timeout: 20_000 }).toEqual([`${url}de/`]);
    expect(await violationsIn(tab)).toEqual([]);
  });

  test("on a blog it finds posts and pages", async () => {
    const files = {
      "about/index.html": page("About", "<p>I write about tides.</p>"),
      "posts/spring/index.html": post("Spring", "2025-03-04", { body: "<p>High tides.</p>" }),
    };
    const { page: tab, search, options } = await visitOwn(files, { preset: "blog", prefix: "log" }, "about/");
    await search("tides");
    expect((await options.locator(".name").allTextContents()).sort()).toEqual(["About", "Spring"]);
    expect(await tab.evaluate(() => calls)).toMatchObject([
      { tool: "log_search_posts", input: { keyword: "tides" } },
    ]);
  });

  test("on a phone nothing overflows, a site's text stays text, and axe-core finds nothing in any state", async () => {
    const { page, dialog, field, search } = await visit(browser, `${host.url}backup.html`);
    await page.setViewportSize({ width: 390, height: 500 });
    expect(await violationsIn(page)).toEqual([]);
    await page.keyboard.press("/");
    await field.waitFor();
    expect(await violationsIn(page)).toEqual([]);
    for (const query of [`${"z".repeat(200)}`, "fill", "odd"]) {
      await search(query);
      expect(await violationsIn(page)).toEqual([]);
      const { x, y, width, height } = await dialog.boundingBox();
      expect(x >= 0 && x + width <= 390 && y + height <= 500).toBe(true);
      expect(await dialog.evaluate((each) => each.scrollWidth - each.clientWidth)).toBe(0);
    }
    expect(await dialog.textContent()).toContain(MARKUP);
    expect([await dialog.locator("img").count(), await page.evaluate(() => window.ran)]).toEqual([
      0,
      undefined,
    ]);
  });

  test("it takes the page's scheme, font, link colour and direction, unless the owner sets its own", async () => {
    const { page, dialog, search } = await visit(browser, `${host.url}dark.html`);
    await page.evaluate(() => Object.assign(document, { dir: "rtl" }));
    await search("stolen");
    const style = (locator, name) => locator.evaluate((each, name) => getComputedStyle(each)[name], name);
    const mark = dialog.locator("mark").first();
    expect(
      await Promise.all(["colorScheme", "fontFamily", "direction"].map((name) => style(dialog, name))),
    ).toEqual(["dark", "monospace", "rtl"]);
    expect(await style(mark, "color")).toBe("rgb(255, 136, 0)");
    expect(await style(dialog.getByText("Results: 1"), "direction")).toBe("ltr");
    expect(await violationsIn(page)).toEqual([]);
    await page.evaluate(() => {
      document.body.style.color = "#222";
      document.documentElement.style.setProperty("--sitehand-accent", "#006");
    });
    expect([await style(dialog, "colorScheme"), await style(mark, "color")]).toEqual([
      "light",
      "rgb(0, 0, 102)",
    ]);
  });
});

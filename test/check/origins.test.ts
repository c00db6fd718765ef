import { createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { describeInBrowser, launch, openTab } from "../support/browser.ts";
import { checked, hosted, twoPages } from "../support/check.ts";
import { builtSite } from "../support/site.ts";

/** Another origin on loopback, which counts every connection that it gets. */
async function bystander() {
  const other = { connections: 0, url: "" };
  const server = createServer((socket) => {
    other.connections++;
    socket.destroy();
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => server.close());
  other.url = `http://127.0.0.1:${server.address().port}/`;
  return other;
}

const asking = (url) => `
  <link rel="preconnect" href="${url}"><link rel="stylesheet" href="${url}a.css"><script src="/moved.js"></script>
  <script>
    new WebSocket("${url.replace("http", "ws")}");
    navigator.sendBeacon("${url}");
    new Worker(URL.createObjectURL(new Blob(['fetch("${url}")'])));
  </script>`;

const redirecting = (pattern, url) => (request, response) =>
  pattern.test(request.url) && response.writeHead(302, { Location: url }).end();

describeInBrowser("check asks no other origin", () => {
  test("whatever a page asks for", async () => {
    const other = await bystander();
    const host = await hosted({ intercept: redirecting(/moved/, other.url) }, twoPages(asking(other.url)));
    expect((await checked(host.url)).errors).toEqual({});
    expect((await checked(host.dir)).errors).toEqual({});
    expect(other.connections).toBe(0);

    const ordinary = await launch();
    onTestFinished(() => ordinary.close());
    await openTab(ordinary, host.url);
    expect(other.connections).toBeGreaterThan(0);
  });

  test("when the host redirects there", async () => {
    const other = await bystander();
    const host = await hosted({ intercept: redirecting(/index\.md/, other.url) });
    expect((await checked(host.url, 1)).errors["redirects-away"]).toEqual([
      `/index.md: leads to ${other.url}`,
    ]);
    host.intercept = redirecting(/./, other.url);
    expect(Object.keys((await checked(host.url)).errors)).toEqual(["redirects-away"]);
    expect(other.connections).toBe(0);
  });

  test("when a folder was built for it", async () => {
    const other = await bystander();
    const { dir } = await builtSite(twoPages(), { site: `${other.url}docs/` });
    expect((await checked(dir)).errors).toEqual({});
    expect(other.connections).toBe(0);
  });
});

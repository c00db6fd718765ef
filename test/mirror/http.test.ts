import { expect, test, vi } from "vitest";
import { retryAfterMs } from "../../src/core/retry-after.ts";
import { parseSitemap } from "../../src/pipeline/source/sitemaps.ts";

test.each([
  "90",
  "Sun, 06 Nov 1994 08:49:37 GMT",
  "Sunday, 06-Nov-94 08:49:37 GMT",
  "Sun Nov  6 08:49:37 1994",
])("Retry-After: %s is the same wait in any time zone", (value) => {
  vi.stubEnv("TZ", "Asia/Tokyo");
  vi.setSystemTime(Date.UTC(1994, 10, 6, 8, 48, 7));
  const wait = retryAfterMs(new Headers({ "Retry-After": value }));
  vi.useRealTimers();
  vi.unstubAllEnvs();
  expect(wait).toBe(90_000);
});

test("a sitemap's elements may have a prefix, and its images are no pages", () => {
  const xml = `<s:urlset xmlns:s="http://www.sitemaps.org/schemas/sitemap/0.9"><s:url><s:loc>https://a.test/x</s:loc>
    <image:image><image:loc>https://cdn.test/x.png</image:loc></image:image></s:url></s:urlset>`;
  expect(parseSitemap(Buffer.from(xml))).toEqual({ pages: ["https://a.test/x"], sitemaps: [] });
});

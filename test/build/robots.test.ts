// The readers of robots.txt, of robots directives and of meta refresh, which builds and mirrors share.
import { expect, test } from "vitest";
import { parseRobotsTxt, refreshOf, robotsDirectivesOf, ruleAgainst } from "../../src/pipeline/entry.ts";

const isAllowed = (text, path, agent) => !ruleAgainst(parseRobotsTxt(text, agent).rules, path);

test.each([
  ["Disallow: /%7Eann/", "/~ann/a", "/ann/"],
  ["Disallow: /~ann/", "/%7eann/a", "/~anne/"],
  ["Disallow: /cafe\u0301", "/caf%C3%A9/", "/cafe/"],
  ["Disallow: /caf%c3%a9", "/cafe%CC%81", "/caf%E9"],
  ["Disallow: /a[1]|b", "/a%5B1%5D%7Cb", "/a1b"],
  ["Disallow: /*?tag[]=", "/a?tag%5B%5D=x", "/a%3Ftag[]="],
  ["Disallow: /go?to=https://x", "/go?to=https%3A%2F%2Fx", "/go?to=http://x"],
  ["Disallow: /*%2F", "/a%2fb", "/a/b"],
  ["Disallow: /a%2A", "/a*", "/ab"],
  ["Disallow: /*.pdf$", "/a.pdf/b.pdf", "/a.pdf?x"],
  ["Disallow: /a$", "/a", "/a/a"],
  ["Disallow: /ab*b$", "/abb", "/ab"],
  ["Allow: /a/b # open\nDISALLOW : /a", "/a/c", "/a/b"],
  ["Disallow: /a\nDisallow: /b\nAllow: /b", "/a", "/b"],
  ["Disallow: /", "/a", "/robots.txt"],
  ["Content-Signal: ai-train=no\n\nSitemap: /s.xml\nUser-agent: other\nDisallow: /a", "/a", "/b"],
  ["Disallow:\nUser-agent: other\nDisallow: /b\rUser-agent: *\r\nDisallow: /a", "/a", "/b"],
  [`Disallow: /${"*a".repeat(40)}b`, `/${"a".repeat(40)}b`, `/${"a".repeat(200)}`],
])("%j disallows %s, and not %s", (rules, disallowed, allowed) => {
  const text = `User-agent: *\n${rules}`;
  expect([isAllowed(text, disallowed), isAllowed(text, allowed)]).toEqual([false, true]);
});

test("a robot's own groups replace those for all, and a delay is for the robots right above it", () => {
  const text = `Disallow: /b\nUser-agent: *\nDisallow: /a\nUser-agent: slow\nCrawl-delay: 90
    User-agent: SiteHand/1.0\nCrawl-delay: 2\nDisallow: /c\nSitemap: https://example.com/map.xml`;
  expect(["/a", "/b", "/c"].map((path) => isAllowed(text, path, "sitehand"))).toEqual([true, true, false]);
  expect(["/a", "/b", "/c"].map((path) => isAllowed(text, path, "site"))).toEqual([false, true, true]);
  expect(parseRobotsTxt(text, "sitehand")).toMatchObject({
    crawlDelay: 2,
    sitemaps: ["https://example.com/map.xml"],
  });
});

test.each([
  ["NoIndex;follow", { noindex: true }],
  ["none", { noindex: true, nofollow: true }],
  ["max-image-preview: none, unavailable_after: 25 Jun 2010 15:00:00 PST, nofollow", { nofollow: true }],
  ["googlebot: noindex, nofollow", {}],
  ["otherbot: nofollow, sitehand: noindex", { noindex: true }],
])("the directives %j", (value, directives) => {
  expect(robotsDirectivesOf(value, "sitehand")).toEqual(directives);
});

test.each([
  ["0; URL = 'a b.html' x", { seconds: 0, url: "a b.html" }],
  [" 3.5,it's.html", { seconds: 3, url: "it's.html" }],
  ["0 url.html", { seconds: 0, url: "url.html" }],
  ["30; ", undefined],
  ["url=a.html", undefined],
])("the refresh %j", (content, refresh) => {
  expect(refreshOf(content)).toEqual(refresh);
});

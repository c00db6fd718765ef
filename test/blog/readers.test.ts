import fc from "fast-check";
import { expect, test } from "vitest";
import { onAuthorsDay, parseDate } from "../../src/pipeline/model/dates.ts";
import { countWords } from "../../src/pipeline/plan/posts/word-count.ts";
import { parseFeed } from "../../src/pipeline/source/feeds.ts";
import { BLOG_PROPERTIES } from "../support/blog-properties.ts";

test.each(Object.entries(BLOG_PROPERTIES))("%s", (_, property) =>
  fc.assert(property, { seed: 1, numRuns: 150 }),
);

test.each([
  ["Sat, 07 Mar 2020 23:30:00 -0500", "2020-03-07T23:30:00-05:00"],
  ["2020-03-07 23:30:00 +0530 IST", "2020-03-07T23:30:00+05:30"],
  ["2020-03-07T23:30", "2020-03-07T23:30:00"],
  ["Posted on Mar. 7th, 2020 11:30 pm", "2020-03-07"],
  ["Sat, 07 Mar 2020 23:30:00 PDT", "2020-03-07T23:30:00-07:00"],
  ["Sat, 07 Mar 20 23:30 EST", "2020-03-07T23:30:00-05:00"],
  ["07 Mar 99 10:00:00 GMT", "1999-03-07T10:00:00Z"],
  ["7 March 20 people came", undefined],
  ["2020/3/7", "2020-03-07"],
  ["07.03.2020", "2020-03-07"],
  ["03/07/2020", undefined],
  ["2021-02-29", undefined],
  ["Mon, 01 Jan 0001 00:00:00 +0000", undefined],
  ["1970-01-01T00:00:00Z", undefined],
  ["version 1.2020.3.7", undefined],
  ["Marathon 7, 2020", undefined],
])("%s is %s", (text, date) => expect(parseDate(text)).toBe(date));

test("a shown day replaces a stamp only where a time zone explains it", () => {
  const stamp = "2020-03-06T22:00:00Z";
  expect(onAuthorsDay(stamp, ["2020-03-07"])).toBe("2020-03-07");
  expect(onAuthorsDay(stamp, [undefined, "2020-03-06", "2020-03-07"])).toBe(stamp);
  expect(onAuthorsDay(stamp, ["2020-03-09"])).toBe(stamp);
});

test("an Atom entry is read without what its content holds", async () => {
  const xml = `<feed><entry><link rel="enclosure" href="/a.mp3"/><link href="/a/"/><published>2020-03-07T01:00:00Z</published>
    <content type="xhtml"><category term="quoted"/></content><category term="low-fire" label="Low fire"/></entry></feed>`;
  expect(await parseFeed(xml)).toEqual([
    {
      link: "/a/",
      entry: { published: "2020-03-07T01:00:00Z", categories: ["Low fire"], ofEveryPage: false },
    },
  ]);
});

test.each([
  [
    "JSON Feed",
    '{"version":"https://jsonfeed.org/version/1.1","title":"Clay","items":[{"id":"1","url":"/a/","date_published":"2020-03-07T01:00:00+01:00","tags":["kiln"]}]}',
  ],
  [
    "RSS 1.0",
    '<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="http://purl.org/rss/1.0/" xmlns:dc="http://purl.org/dc/elements/1.1/"><channel><title>Clay</title><items><rdf:Seq><rdf:li rdf:resource="/a/"/></rdf:Seq></items></channel><item rdf:about="/a/"><title>A</title><link>/a/</link><dc:date>2020-03-07T01:00:00+01:00</dc:date><dc:subject>kiln</dc:subject></item></rdf:RDF>',
  ],
])("an item of %s is read", async (_, text) => {
  expect(await parseFeed(text)).toMatchObject([
    { link: "/a/", entry: { published: "2020-03-07T01:00:00+01:00", categories: ["kiln"] } },
  ]);
});

test("a feed that is nested very deep ends no build", async () => {
  expect((await parseFeed(`<rss><item><category>${"<b>".repeat(20_000)}`)).length).toBeLessThan(2);
});

test.each(["10:30 pm", "10:30:15 PM", "10:30:15.5 pm", "10:30 p.m."])(
  "%s is not taken for the morning",
  (time) => {
    expect(parseDate(`2020-03-07 ${time}`)).toBe("2020-03-07");
  },
);

test.each([
  ["蒸十五分钟。", 5],
  ["Python是一种语言", 6],
  ["“你好，世界”", 4],
  ["**注意**：水很烫", 5],
  ["2024年のパン", 5],
  ["1. It's well-known — twice\n\n```js\nbake()\n```", 4],
])("%j has %i words, whatever it starts with", (markdown, count) => {
  expect(countWords(markdown)).toBe(count);
});

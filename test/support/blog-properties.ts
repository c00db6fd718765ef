import assert from "node:assert/strict";
import fc from "fast-check";
import { extractPage } from "../../src/pipeline/extract/html-page.ts";
import { readLinkedArticle } from "../../src/pipeline/extract/posts/json-ld.ts";
import { instantOf, parseDate } from "../../src/pipeline/model/dates.ts";
import { parseFeed } from "../../src/pipeline/source/feeds.ts";

const ISO = /^\d{4}-\d\d-\d\d(?:T\d\d:\d\d:\d\d(?:Z|[+-]\d\d:\d\d)?)?$/;

/** Text that is made of these pieces, with a few arbitrary ones among them. */
const soup = (pieces) =>
  fc
    .array(
      fc.oneof(
        { weight: 9, arbitrary: fc.constantFrom(...pieces) },
        { weight: 1, arbitrary: fc.string({ unit: "binary", maxLength: 4 }) },
      ),
      {
        size: "medium",
      },
    )
    .map((parts) => parts.join(""));

const DATE_PIECES =
  "2020|2020-02-|2020-02-29|2021-02-29T|2020-01-01T23:59|1970|0001|-|-|/|.|:|,| | |T|Z|+|01|02|12|24|29|31|60|14:00|May|févr.|年|月|日|GMT|pm|th".split(
    "|",
  );
const FEED_PIECES = [
  ..."rss feed channel item entry link guid pubDate published updated category generator"
    .split(" ")
    .flatMap((name) => [`<${name}>`, `</${name}>`]),
  ...'<rss><item>|<feed><entry>|<link href="/a"/>|<category term="\u0007x"/>|<![CDATA[|]]>|<!--|&amp;|&#0;|&#xd800;|\n'.split(
    "|",
  ),
  ...DATE_PIECES,
];
const PAGE_PIECES = [
  ..."h1 h2 article main aside nav p time svg table template sup a"
    .split(" ")
    .flatMap((name) => [`<${name}>`, `</${name}>`]),
  ...'<time datetime="2020-02-03">|<a rel="tag" href="/tags/a/">|<a href="/categories/b/">|<span class="published">|Updated|<title>a</title>|a|#'.split(
    "|",
  ),
  ...DATE_PIECES,
];

const value = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  soup(DATE_PIECES),
  fc.constantFrom("BlogPosting", ["Article"], "&#1;"),
);
const article = fc.dictionary(
  fc.constantFrom("@type", "headline", "datePublished", "dateModified", "keywords", "articleSection"),
  value,
);
const linkedData = fc.oneof(
  article,
  fc.array(article, { maxLength: 2 }),
  fc.record({ "@graph": fc.array(article, { maxLength: 2 }), mainEntity: value }),
  value,
);

const instant = fc.date({ min: new Date("1971-01-01"), max: new Date("2098-01-01"), noInvalidDate: true });
const LOCALES = ["en-US", "en-GB", "de", "fr", "es", "pt", "it", "nl", "ru", "zh", "ja", "ko"];

function assertDate(date) {
  if (date === undefined) return;
  assert.match(date, ISO);
  assert.ok(Number.isFinite(instantOf(date)), date);
  assert.equal(parseDate(date), date);
}

function assertLine(text) {
  assert.equal(typeof text, "string");
  assert.doesNotMatch(text, /\p{Cc}/u);
}

export const BLOG_PROPERTIES = {
  "any text gives a real date or none": fc.property(soup(DATE_PIECES), (text) => assertDate(parseDate(text))),
  "a stamp keeps its instant": fc.property(instant, (date) => {
    for (const text of [date.toISOString(), date.toUTCString()])
      assert.equal(instantOf(parseDate(text)), Math.floor(date.getTime() / 1000) * 1000);
  }),
  "a written day is read in each language": fc.property(
    instant,
    fc.constantFrom(...LOCALES),
    fc.constantFrom("long", "full"),
    (date, locale, dateStyle) => {
      const text = date.toLocaleDateString(locale, { dateStyle, timeZone: "UTC" });
      assert.equal(parseDate(text), date.toISOString().slice(0, 10), text);
    },
  ),
  "any feed gives dates and lines of text": fc.asyncProperty(soup(FEED_PIECES), async (xml) => {
    for (const { entry } of await parseFeed(xml)) {
      [entry.published, entry.updated].forEach(assertDate);
      entry.categories.forEach(assertLine);
    }
  }),
  "any JSON-LD gives lines of text": fc.property(
    fc.array(linkedData, { maxLength: 2 }),
    fc.nat(400),
    (values, cut) => {
      const scripts = values.map((each) => JSON.stringify(each));
      const read = readLinkedArticle([...scripts, scripts.join("").slice(0, cut)]);
      [
        ...(read?.keywords ?? []),
        ...(read?.sections ?? []),
        read?.published ?? "",
        read?.modified ?? "",
      ].forEach(assertLine);
    },
  ),
  "any page gives dates and labels that are not blank": fc.property(soup(PAGE_PIECES), (html) => {
    const { post } = extractPage(Buffer.from(html), "a.html", {}).facts;
    if (!post) return;
    [post.declared, post.stated, post.shown, post.updated, ...post.days].forEach(assertDate);
    for (const label of [...post.tags, ...post.categories]) assert.ok(label.trim());
  }),
};

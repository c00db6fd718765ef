import { parseDate } from "../../model/dates.ts";
import type { PostSigns } from "../../model/post.ts";
import type { HeadFacts, Meta } from "../facts/head.ts";
import { firstValue } from "../facts/head.ts";
import type { Document } from "../html/document.ts";
import type { Node } from "../html/node.ts";
import { closest, plainText, rawText } from "../html/walk.ts";
import { readLinkedArticle } from "./json-ld.ts";
import { distinct, linkedLabels } from "./labels.ts";
import { shownDates } from "./shown-dates.ts";

const PUBLISHED_TAGS = ["article:published_time", "og:article:published_time", "og:published_time"];
const MODIFIED_TAGS = ["article:modified_time", "og:article:modified_time", "og:updated_time"];

/** A title is among the first few headings of its rank. */
const FIRST_FEW = 4;

/**
 * Reads the dates, tags and categories that suggest a post. It must run before the content is pruned. Most pages
 * of docs have no date and no feed; for those it looks only at the head and at a few nodes around the title.
 */
export function readPostSigns(
  document: Document,
  meta: Meta,
  head: HeadFacts,
  root: Node,
): PostSigns | undefined {
  const property = (name: string): string | undefined =>
    document
      .named("meta")
      .find((node) => node.attribute("itemprop") === name)
      ?.attribute("content");
  const scripts = document.named("script").filter((node) => node.attribute("type") === "application/ld+json");
  const article = readLinkedArticle(scripts.map(rawText));
  const title = titleOf(document, head, root);
  const dates = shownDates(document, title);
  const shown = dates.filter(({ marked }) => marked !== "updated");
  const declared = parseDate(firstValue(meta, PUBLISHED_TAGS)) ?? parseDate(article?.published);
  const stated =
    shown.find(({ marked }) => marked === "published")?.date ?? parseDate(property("datePublished"));
  if (!declared && !stated && shown.length === 0 && !hasFeed(document)) return undefined;

  const linked = linkedLabels(document, title, head.canonical);
  // Some generators join all tags in one element. A link shows if a comma is part of a name.
  const tagged = (meta.get("article:tag") ?? []).flatMap((text, _, all) =>
    all.length > 1 || linked.tags.includes(text) ? text : text.split(","),
  );
  const tags = distinct([...tagged, ...linked.tags]);
  const keywords = article?.keywords.length ? article.keywords : [property("keywords") ?? ""];
  const own = shown.find(({ isListed }) => !isListed);
  const holder = closest(title, ({ name }) => name === "article") ? "article" : "page";
  return {
    declared,
    stated,
    shown: own?.date,
    byline: own?.isTimedByline ? holder : undefined,
    days: [...new Set(shown.map(({ day }) => day))],
    updated:
      parseDate(firstValue(meta, MODIFIED_TAGS) ?? article?.modified ?? property("dateModified")) ??
      dates.find(({ marked }) => marked === "updated")?.date,
    type: meta.get("og:type")?.[0]?.toLowerCase(),
    tags:
      tags.length > 0
        ? tags
        : distinct(
            keywords.flatMap((list) => list.split(/[,，]/)),
            linked.categories,
          ),
    categories: linked.categories,
    sections: distinct([...(meta.get("article:section") ?? []), ...(article?.sections ?? [])]),
  };
}

function hasFeed(document: Document): boolean {
  return document.named("link").some((node) => /(?:rss|atom)\+xml/.test(node.attribute("type") ?? ""));
}

/** The heading that `<title>` repeats, else the content's first `<h1>`, else the content itself. */
function titleOf(document: Document, { documentTitle, siteName }: HeadFacts, root: Node): Node {
  const tops = document.named("h1").slice(0, FIRST_FEW);
  const isInContent = (node: Node): boolean => closest(node, (outer) => outer === root) !== undefined;
  const [only] = tops;
  if (only && tops.length === 1 && root !== document.body && isInContent(only)) return only;
  const repeated = [...tops, ...document.named("h2").slice(0, FIRST_FEW)]
    .map((node) => ({ node, text: plainText(node) }))
    .filter(({ text }) => text && text !== siteName && documentTitle.includes(text))
    .map(({ node }) => node);
  // Of two that `<title>` repeats, the first is the site's name.
  return repeated.findLast(isInContent) ?? tops.find(isInContent) ?? repeated.at(-1) ?? root;
}

import type { PageFacts } from "../../model/page.ts";
import { robotsDirectivesOf } from "../../model/robots-directives.ts";
import { addToList } from "../../plumbing/collections.ts";
import { oneLine } from "../../plumbing/text.ts";
import type { Document } from "../html/document.ts";
import type { Node } from "../html/node.ts";
import { FOREIGN } from "../html/tags.ts";
import { hasWord, plainText } from "../html/walk.ts";
import { knownGenerators } from "../themes/traits.ts";

/** A page's `<meta>` values by lower-case `name`, `property` or `http-equiv`, in page order. */
export type Meta = Map<string, string[]>;

export type HeadFacts = Pick<
  PageFacts,
  | "documentTitle"
  | "siteName"
  | "description"
  | "lang"
  | "canonical"
  | "hasCanonicalLink"
  | "markdownLink"
  | "baseHref"
  | "noindex"
  | "searchable"
  | "draft"
  | "version"
  | "policies"
>;

/** Meta tags in which generators name the version of the docs. */
const VERSION_TAGS = ["docusaurus_version", "docsearch:version", "readthedocs-version-slug"];

export function readMeta(document: Document): Meta {
  const meta: Meta = new Map();
  for (const node of document.named("meta")) {
    const value = oneLine(node.attribute("content") ?? "");
    for (const attribute of ["name", "property", "http-equiv"]) {
      const key = node.attribute(attribute)?.trim().toLowerCase();
      if (key && value) addToList(meta, key, value);
    }
  }
  return meta;
}

/** The value of the first of these tags that the page has. */
export function firstValue(meta: Meta, keys: string[]): string | undefined {
  return keys.map((key) => meta.get(key)?.[0]).find(Boolean);
}

/** What a page declares about itself. Such tags count in the body too, where a stray tag can push them. */
export function readHead(document: Document, meta: Meta): HeadFacts {
  const { html, body } = document;
  const first = (...keys: string[]): string | undefined => firstValue(meta, keys);
  const isTrue = (key: string): boolean =>
    meta.get(key)?.some((value) => value.toLowerCase() === "true") ?? false;
  const title = document.named("title").find((node) => !node.is(FOREIGN));
  const canonical = document.named("link").find((node) => hasWord(node.attribute("rel"), "canonical"));
  const markdown = document.named("link").find(isMarkdownLink);
  const base = document.named("base").find((node) => node.attribute("href") !== undefined);
  return {
    documentTitle: title ? plainText(title) : "",
    siteName: first("og:site_name", "application-name") ?? nameInAttribute(document, meta),
    description: first("description", "og:description", "twitter:description"),
    lang:
      attributeText(html, "lang") ??
      attributeText(html, "xml:lang") ??
      attributeText(body, "lang") ??
      first("content-language", "og:locale"),
    canonical: attributeText(canonical, "href") ?? first("og:url"),
    hasCanonicalLink: attributeText(canonical, "href") ? true : undefined,
    markdownLink: attributeText(markdown, "href"),
    baseHref: attributeText(base, "href"),
    noindex: meta.get("robots")?.some((value) => robotsDirectivesOf(value).noindex) ?? false,
    searchable: isTrue("sitehand:searchable"),
    draft: isTrue("sitehand:draft"),
    version: first(...VERSION_TAGS),
    policies: meta.get("content-security-policy") ?? [],
  };
}

/** The name that the page's generator keeps in an attribute. */
function nameInAttribute({ annotated }: Document, meta: Meta): string | undefined {
  const generator = meta.get("generator")?.[0];
  const attribute = knownGenerators().find(({ name }) => name === generator)?.siteNameIn;
  return attribute && annotated.map((node) => node.attribute(attribute)).find(Boolean);
}

function attributeText(node: Node | undefined, attribute: string): string | undefined {
  return oneLine(node?.attribute(attribute) ?? "") || undefined;
}

function isMarkdownLink(link: Node): boolean {
  return (
    /^text\/(?:x-)?markdown\b/i.test(link.attribute("type") ?? "") &&
    hasWord(link.attribute("rel"), "alternate")
  );
}

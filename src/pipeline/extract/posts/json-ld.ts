import { cleanLine, decodeEntities } from "../../plumbing/text.ts";

/** What a page's JSON-LD says of its article, as written. */
export interface LinkedArticle {
  published?: string;
  modified?: string;
  keywords: string[];
  sections: string[];
}

/** A `TechArticle` is a page of docs. */
const ARTICLE_TYPE = /(?:^|[/:])(?:BlogPosting|SocialMediaPosting|(?:News)?Article)$/;

/** The one article that these scripts describe. A page that describes several is a listing, and has none. */
export function readLinkedArticle(scripts: string[]): LinkedArticle | undefined {
  const articles = scripts
    .flatMap(parse)
    .flatMap((node) => [node, ...objectsOf(node["@graph"])])
    .flatMap((node) => [node, ...objectsOf(node.mainEntity)])
    .filter((node) => textsOf(node["@type"]).some((type) => ARTICLE_TYPE.test(type)));
  const [article] = articles;
  if (!article || new Set(articles.flatMap(({ headline }) => textsOf(headline))).size > 2) return undefined;
  return {
    published: textsOf(article.datePublished ?? article.dateCreated)[0],
    modified: textsOf(article.dateModified)[0],
    keywords: textsOf(article.keywords),
    sections: textsOf(article.articleSection),
  };
}

function parse(script: string): Record<string, unknown>[] {
  try {
    // Templates often leave a line break inside a string.
    return objectsOf(JSON.parse(script.replace(/[\n\t]/g, " ")));
  } catch {
    return [];
  }
}

function objectsOf(value: unknown): Record<string, unknown>[] {
  return [value].flat().filter((each): each is Record<string, unknown> => each instanceof Object);
}

function textsOf(value: unknown): string[] {
  return [value].flat().flatMap((each) => (typeof each === "string" ? cleanLine(decodeEntities(each)) : []));
}

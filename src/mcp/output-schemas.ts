/**
 * The shapes of the tools' results, for programs that call them over MCP. Clients check results against these and do
 * not show them to their model. A page's tools have none, as a browser's agent would be given every byte.
 */
import { TOOL_NAMES, type ToolName } from "../core/tools/specs.ts";

type Fields = Record<string, object>;

const text = { type: "string" };
const number = { type: "number" };
const flag = { type: "boolean" };
const listOf = (items: object): object => ({ type: "array", items });
/** No field is required, as a result has either its data or its error. Later releases may add fields. */
const object = (properties: Fields): object => ({ type: "object", properties });
const texts = (...names: string[]): Fields => Object.fromEntries(names.map((name) => [name, text]));
const numbers = (...names: string[]): Fields => Object.fromEntries(names.map((name) => [name, number]));

const WINDOW = { ...numbers("offset", "totalChars", "nextOffset", "matches"), truncated: flag };
const NOT_FOUND = { unmatched: listOf(text), corrected: listOf(object(texts("from", "to"))), hint: text };
const OUTLINE = listOf(object({ ...texts("heading", "url"), offset: number }));
const SITE = { ...texts("title", "url", "lang", "description", "llms", "llmsFull"), languages: listOf(text) };
const LABEL = texts("site", "packageVersion");
const MIRROR = { ...texts("fetched", "message"), partial: flag, outOfDate: flag };
/** What a server with several sites says of those that gave less than they have. */
const SITE_NOTES = {
  unavailable: listOf(object(texts("site", "message"))),
  mirrors: listOf(object({ site: text, ...MIRROR })),
  ...texts("stillReading", "notInstalled"),
};
const POST = {
  ...texts("title", "abbrlink", "url", "date", "updated", "lang", "desc"),
  tags: listOf(text),
  categories: listOf(text),
  wordCount: number,
};

const docs = (fields: Fields): object =>
  object({ ...fields, ...SITE_NOTES, mirror: object(MIRROR), error: object(texts("code", "message")) });
const blog = (fields: Fields): object =>
  object({ ...fields, mirror: object(MIRROR), ok: flag, ...texts("code", "message") });

const SCHEMAS: Record<ToolName, object | undefined> = {
  search_documentation: docs({
    results: listOf(
      object({
        ...texts("title", "heading", "url", "before", "excerpt", "after", "code", "version", "lang"),
        ...LABEL,
        ...numbers("offset", "match"),
        more: flag,
        meta: { type: "object", additionalProperties: text },
      }),
    ),
    ...NOT_FOUND,
  }),
  get_page: docs({
    ...texts("title", "url", "markdownUrl", "content"),
    ...LABEL,
    ...WINDOW,
    outline: OUTLINE,
  }),
  list_pages: docs({
    pages: listOf(
      object({ ...texts("title", "url", "markdownUrl", "section", "description", "version"), ...LABEL }),
    ),
    total: number,
    nextCursor: text,
  }),
  get_site_info: docs({
    ...SITE,
    pageCount: number,
    sections: listOf(text),
    filters: listOf(text),
    moreFilters: number,
    versions: listOf(object(texts("name", "status"))),
    ...LABEL,
    sites: listOf(object({ ...LABEL, ...SITE, pageCount: number, sections: listOf(text) })),
    total: number,
    nextCursor: text,
  }),
  list_posts: blog({
    ...numbers("page", "pageSize", "total", "totalPages"),
    clamped: flag,
    posts: listOf(object(POST)),
    nearestTags: listOf(text),
    nearestCategories: listOf(text),
  }),
  get_post: blog({ post: object(POST) }),
  random_post: blog({ post: object(POST) }),
  search_posts: blog({
    keyword: text,
    count: number,
    fullText: flag,
    posts: listOf(object(texts("abbrlink", "title", "url", "excerpt"))),
    ...NOT_FOUND,
  }),
  read_post: blog({ ...texts("abbrlink", "url", "format", "markdown"), ...WINDOW }),
  site_info: blog({
    ...SITE,
    postCount: number,
    tags: listOf(text),
    categories: listOf(text),
    pages: listOf(object(texts("title", "url"))),
  }),
  get_current_page: undefined,
  current_post: undefined,
};

/** `publicName` may have the site's prefix. `get_site_info` is tried before `site_info`. */
export function outputSchemaOf(publicName: string): object | undefined {
  const name = TOOL_NAMES.find((each) => `_${publicName}`.endsWith(`_${each}`));
  return name && SCHEMAS[name];
}

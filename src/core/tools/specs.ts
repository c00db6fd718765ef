/** Each tool's name and inputs. Its texts are in `messages/`, and what it does is in `handlers.ts`. */

import { MAX_FILTER_CHARS } from "../format/filters.ts";
import type { ToolProfile } from "../format/profile.ts";
import type { Descriptions } from "../messages/types.ts";
import type { PropertySchema } from "./descriptor.ts";

export type ToolSet = "docs" | "blog";

/** One input. Apart from `required` and `needs`, these are JSON Schema keywords. */
export interface Param extends Omit<PropertySchema, "description"> {
  required?: true;
  /** The input exists only on a site whose profile has this field. */
  needs?: "versions" | "languages" | "filters";
}

export interface ToolSpec {
  toolSet: ToolSet;
  params: { [Name in keyof Descriptions["params"]]?: Param };
  /** It speaks of the open page. */
  browserOnly?: true;
  /** It is not offered with `search: false`. */
  searches?: true;
}

const query = { type: "string", required: true, minLength: 1, maxLength: 500 } as const;
const address = { ...query, maxLength: 2000 } as const;
const label = { type: "string", maxLength: 500 } as const;
const alternatives = { type: "array", items: { type: "string", maxLength: 200 }, maxItems: 4 } as const;
const limit = { type: "integer", minimum: 1, maximum: 20 } as const;
const filters = {
  version: { ...label, needs: "versions" },
  lang: { ...label, needs: "languages" },
  filters: {
    type: "array",
    items: { type: "string", maxLength: MAX_FILTER_CHARS },
    maxItems: 20,
    needs: "filters",
  },
} as const;
const reading = {
  find: { type: "string", minLength: 1, maxLength: 500 },
  offset: { type: "integer", minimum: 0, default: 0 },
  maxChars: { type: "integer", minimum: 1, maximum: 50_000, default: 7000 },
} as const;

export const TOOL_SPECS = {
  search_documentation: {
    toolSet: "docs",
    searches: true,
    params: {
      query,
      alternatives,
      limit: { ...limit, default: 5 },
      within: { ...label, maxLength: 2000 },
      ...filters,
    },
  },
  get_page: { toolSet: "docs", params: { url: address, ...reading } },
  list_pages: { toolSet: "docs", params: { section: label, ...filters, cursor: label } },
  get_current_page: { toolSet: "docs", browserOnly: true, params: {} },
  get_site_info: { toolSet: "docs", params: {} },
  list_posts: {
    toolSet: "blog",
    params: {
      page: { type: "integer", minimum: 1, default: 1 },
      pageSize: { type: "integer", minimum: 1, maximum: 50, default: 10 },
      tag: label,
      category: label,
      lang: filters.lang,
    },
  },
  get_post: { toolSet: "blog", params: { id: address } },
  current_post: { toolSet: "blog", browserOnly: true, params: {} },
  random_post: { toolSet: "blog", params: {} },
  search_posts: {
    toolSet: "blog",
    searches: true,
    params: { keyword: query, alternatives, limit: { ...limit, default: 10 }, lang: filters.lang },
  },
  read_post: { toolSet: "blog", params: { id: address, ...reading } },
  site_info: { toolSet: "blog", params: {} },
} as const satisfies Record<keyof Descriptions["tools"], ToolSpec>;

export type ToolName = keyof typeof TOOL_SPECS;

export const TOOL_NAMES = Object.keys(TOOL_SPECS) as ToolName[];

export function specOf(name: ToolName): ToolSpec {
  return TOOL_SPECS[name];
}

/** The inputs that a tool has on this site. */
export function paramsOf(
  name: ToolName,
  profile: ToolProfile,
): [name: keyof Descriptions["params"], Param][] {
  const params = Object.entries(specOf(name).params) as [keyof Descriptions["params"], Param][];
  return params
    .filter(([, { needs }]) => !needs || profile[needs])
    .map(([key, param]) => [key, param.needs === "versions" ? { ...param, enum: profile.versions } : param]);
}

type ValueOf<P> =
  | (P extends { type: "integer" } ? number : P extends { type: "array" } ? string[] : string)
  | (P extends { required: true } | { default: number } ? never : undefined);

/** A tool's input once it is checked and its defaults are filled in. */
export type InputOf<Name extends ToolName> = {
  [Key in keyof (typeof TOOL_SPECS)[Name]["params"]]: ValueOf<(typeof TOOL_SPECS)[Name]["params"][Key]>;
};

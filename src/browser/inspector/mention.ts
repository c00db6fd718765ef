import { decodePath } from "../../core/paths.ts";
import type { Mention } from "../../core/tools/mentions.ts";
import { type Child, h } from "../element.ts";
import { scrollable, siteLink } from "./dom.ts";
import { hrefOf } from "./route.ts";
import type { InspectedSite } from "./site.ts";

/** The fields of a search result that say more of its excerpt. */
interface ExcerptFields {
  before?: string;
  after?: string;
  code?: string;
  offset?: number;
  markdownUrl?: string;
}

/** One hit, page, post or line of an outline. A field that has no place of its own is shown by its name. */
export function itemOf(site: InspectedSite, mention: Mention & ExcerptFields): HTMLElement {
  const {
    url,
    markdownUrl: _,
    title,
    heading,
    excerpt,
    description,
    desc,
    before,
    after,
    code,
    ...rest
  } = mention;
  const { date, version, tags = [], ...others } = rest;
  const name = heading || title || url;
  const path = url.replace(location.origin, "");
  const text = excerpt ?? description ?? desc;
  const named = Object.entries(others).map(([field, value]) => String(value) && `${field}: ${value}`);
  const labels = [version, date?.slice(0, 10), ...tags, ...named].map(
    (label) => label && h("span", { class: "tag" }, label),
  );
  const around = (part: string | undefined): Child => part && h("p", { class: "quiet" }, part);
  return h(
    "li",
    {},
    h(
      "div",
      { class: "name" },
      title && title !== name && h("span", { class: "page" }, title),
      siteLink(url, name),
      labels,
    ),
    around(before),
    text && h("p", {}, text),
    around(after),
    code && scrollable(`Code of ${name}`, code),
    h("div", { class: "where" }, h("code", {}, decodePath(path)), readLink(site, path, name, others.offset)),
  );
}

/** The call that an agent would make next. */
function readLink({ tools }: InspectedSite, path: string, name: string, offset: number | undefined): Child {
  const tool = tools.find(({ id }) => ["get_page", "read_post"].includes(id));
  const key = tool?.inputSchema.required?.[0];
  if (!tool || !key) return undefined;
  const input = { [key]: path, ...(offset !== undefined && { offset: String(offset) }) };
  return h(
    "a",
    { href: hrefOf(`tools/${tool.name}`, input), "aria-label": `${tool.name}: ${name}` },
    `${tool.name} →`,
  );
}

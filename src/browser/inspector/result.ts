import { decodePath } from "../../core/paths.ts";
import type { ToolResult } from "../../core/tools/descriptor.ts";
import { type Mention, mentionsOf } from "../../core/tools/mentions.ts";
import { errorOf } from "../../core/tools/results.ts";
import { type Child, h } from "../element.ts";
import { notice, siteLink } from "./dom.ts";
import { jsonBlock, markdownBlock } from "./highlight.ts";
import { hrefOf } from "./route.ts";
import type { InspectedSite } from "./site.ts";

/** A result of any tool, for people or as the JSON that the agent gets. */
export function resultCard(site: InspectedSite, result: ToolResult): HTMLElement {
  const forms = [
    { label: "Readable", body: h("div", {}, readable(site, result)) },
    { label: "JSON", body: jsonBlock("Result as JSON", result) },
  ].map((form) => ({ ...form, button: h("button", { type: "button" }, form.label) }));
  const choose = (chosen: string): void => {
    for (const { label, body, button } of forms) {
      body.hidden = label !== chosen;
      button.setAttribute("aria-pressed", String(label === chosen));
    }
  };
  for (const { label, button } of forms) button.addEventListener("click", () => choose(label));
  choose("Readable");
  const toggle = h(
    "div",
    { class: "toggle" },
    forms.map(({ button }) => button),
  );
  return h(
    "section",
    { class: "card result" },
    h("header", {}, h("h3", {}, "Result"), toggle),
    forms.map(({ body }) => body),
  );
}

/** Laid out by the shape of its fields, so that it fits every tool. */
function readable(site: InspectedSite, result: ToolResult): Child[] {
  const error = errorOf(result);
  if (error) return [h("p", { class: "error" }, h("code", {}, error.code), error.message)];
  const { ok: _, content, markdown, ...fields } = result;
  const text = content ?? markdown;
  const facts = Object.entries(fields)
    .filter(([, value]) => mentionsOf({ value }).length === 0 && String(value) !== "")
    .map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, factOf(value))));
  const items = mentionsOf(result).map((mention) => itemOf(site, mention));
  return [
    facts.length > 0 && h("dl", { class: "facts" }, facts),
    typeof text === "string" && markdownBlock(text),
    items.length > 0 && h("ol", { class: "mentions" }, items),
    items.length === 0 && Array.isArray(result.results ?? result.posts) && notice("Nothing matches."),
  ];
}

function factOf(value: unknown): Child {
  if (typeof value === "string") return siteLink(value, value);
  return [value]
    .flat()
    .map((each) => (typeof each === "object" ? Object.values(each ?? {}).join(": ") : String(each)))
    .join(", ");
}

function itemOf(site: InspectedSite, mention: Mention): HTMLElement {
  const { url, title, heading, excerpt, description, desc, date, version, tags = [] } = mention;
  const name = heading || title || url;
  const path = url.replace(location.origin, "");
  const text = excerpt ?? description ?? desc;
  const labels = [version, date?.slice(0, 10), ...tags].map(
    (label) => label && h("span", { class: "tag" }, label),
  );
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
    text && h("p", {}, text),
    h("div", { class: "where" }, h("code", {}, decodePath(path)), readLink(site, path, name)),
  );
}

/** The call that an agent would make next. */
function readLink({ tools }: InspectedSite, path: string, name: string): Child {
  const tool = tools.find(({ id }) => ["get_page", "read_post"].includes(id));
  const key = tool?.inputSchema.required?.[0];
  if (!tool || !key) return undefined;
  return h(
    "a",
    { href: hrefOf(`tools/${tool.name}`, { [key]: path }), "aria-label": `${tool.name}: ${name}` },
    `${tool.name} →`,
  );
}

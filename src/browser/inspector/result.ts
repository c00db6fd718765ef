import type { ToolResult } from "../../core/tools/descriptor.ts";
import { mentionsOf } from "../../core/tools/mentions.ts";
import { errorOf } from "../../core/tools/results.ts";
import { type Child, h } from "../element.ts";
import { notice, siteLink } from "./dom.ts";
import { jsonBlock, markdownBlock } from "./highlight.ts";
import { itemOf } from "./mention.ts";
import type { InspectedSite } from "./site.ts";
import { toggle } from "./toggle.ts";

/** The address of the same call with some of its inputs changed. */
type HrefWith = (changes: Record<string, string>) => string;

/** A result of any tool, for people or as the JSON that the agent gets. */
export function resultCard(site: InspectedSite, result: ToolResult, hrefWith: HrefWith): HTMLElement {
  const forPeople = h("div", {}, readable(site, result), nextLink(result, hrefWith));
  const json = jsonBlock("Result as JSON", result);
  const forms = toggle(["Readable", "JSON"], (label) => {
    forPeople.hidden = label === "JSON";
    json.hidden = label !== "JSON";
  });
  return h(
    "section",
    { class: "card result" },
    h("header", {}, h("h3", {}, "Result"), forms),
    forPeople,
    json,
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
    .map((each) =>
      each instanceof Object ? Object.values(each).join("to" in each ? " → " : ": ") : String(each),
    )
    .join(", ");
}

/** The call that gives the next part of a cut text or list. */
function nextLink({ nextOffset, nextCursor, page, totalPages }: ToolResult, hrefWith: HrefWith): Child {
  const nextPage = Number(page) < Number(totalPages) ? Number(page) + 1 : undefined;
  const [name, value] =
    Object.entries({ offset: nextOffset, cursor: nextCursor, page: nextPage }).find(
      ([, each]) => each !== undefined,
    ) ?? [];
  return (
    name &&
    h(
      "p",
      { class: "next" },
      h("a", { href: hrefWith({ [name]: String(value) }) }, `Next, with ${name} ${value} →`),
    )
  );
}

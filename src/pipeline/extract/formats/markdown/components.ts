/** A component cannot be run, so it is drawn as the text that it is given: its attributes, and then its content. */
import { code, escapeHtml, link, paragraph } from "../viewer/markup.ts";
import type { WrittenTag } from "./tag.ts";

const NOTE = /^(?:Note|Tip|Info|Hint|Check|Important|Warning|Caution|Danger)$/;
const NOTE_OF_ANY_KIND = /^(?:Callout|Aside|Admonition|Alert)$/;
/** A parameter or a property, which a reader looks up by its name. */
const FIELD = /(?:Field|Param|Parameter|Prop|Property|Option)$/;
const FIELD_NAMES = ["name", "path", "query", "body", "header", "param"];
const LABELS = ["title", "label", "header", "heading", "summary", "caption", "text", "alt", "name", "value"];
const ADDRESSES = ["href", "to", "link", "url", "src"];
/** Attributes that say how a component looks or behaves. They hold no text. */
const LOOKS =
  /^(?:class(?:Name)?|style|id|key|slot|icon\w*|\w*colou?r|size|variant|width|height|cols|align|horizontal|arrow|target|rel|groupId|syncKey|queryString|(?:default)?open|(?:client|data|aria|v)[:-].*|[:@#].*)$/i;

/** The HTML before and after a component's content. */
export function drawComponent({ name, attributes, isBlock }: WrittenTag): [string, string] {
  const left = new Map([...attributes].filter(([key, value]) => value !== "" && !LOOKS.test(key)));
  const take = (keys: string[]): string => {
    const key = keys.find((each) => typeof left.get(each) === "string") ?? "";
    const value = left.get(key) ?? "";
    left.delete(key);
    return String(value);
  };
  const field = isBlock && FIELD.test(name) && take(FIELD_NAMES);
  if (field) return [`<dl><dt>${code(field)}</dt><dd>${paragraph(detailsOf(left))}`, "</dd></dl>"];

  const kind = NOTE.test(name) ? name : NOTE_OF_ANY_KIND.test(name) && (take(["type", "kind"]) || "Note");
  const href = take(ADDRESSES);
  const label = escapeHtml(take(LABELS));
  // A tab's `value` only names it for scripts, and `default` says which tab is open.
  if (/Tab/.test(name)) for (const key of ["value", "default", "defaultValue"]) left.delete(key);
  const description = escapeHtml(take(["description"]));
  const details = detailsOf(left);
  const linked = href ? link(href, label || escapeHtml(href)) : label;
  if (!kind && !isBlock) {
    const rest = [description, details].filter(Boolean).join(" ");
    const after = rest && ` (${rest})`;
    if (href && !label) return [link(href, "").replace("</a>", ""), `</a>${after}`];
    return [linked && ` ${linked} `, after];
  }
  const title = [kind && noteLabel(kind), linked].filter(Boolean).join(": ");
  const top = paragraph(title && `<b>${title}</b>`) + paragraph(description) + paragraph(details);
  return kind ? [`<blockquote>${top}`, "</blockquote>"] : [`<div>${top}`, "</div>"];
}

/** "Tip" for `tip` or `TIP`, as HTML. */
export function noteLabel(kind: string): string {
  return escapeHtml(kind.charAt(0).toUpperCase() + kind.slice(1).toLowerCase());
}

function detailsOf(attributes: WrittenTag["attributes"]): string {
  return escapeHtml(
    [...attributes].map(([key, value]) => (value === true ? key : `${key}: ${value}`)).join(", "),
  );
}

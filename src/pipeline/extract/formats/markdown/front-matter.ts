import { FAILSAFE_SCHEMA, load } from "js-yaml";
import { robotsDirectivesOf } from "../../../model/robots-directives.ts";
import { cleanLine, withoutControls } from "../../../plumbing/text.ts";
import { entriesOf } from "../viewer/data.ts";

/** YAML between lines of `---`, or TOML between lines of `+++`. */
const FRONT_MATTER = /^\n*(---|\+\+\+)[ \t]*\n((?:.*\n)*?)(?:\1|\.\.\.)[ \t]*(?:\n|$)/;
/** A rule with prose under it is no front matter. That starts with a key, perhaps after comments, or is empty. */
const STARTS_WITH_KEY = /^(?:#.*\n|[ \t]*\n)*(?:["']?[\w$.-]+["']?[ \t]*(?::\s|=))|^\s*$/;
const FIELD_LINE = /^([\w-]+)[ \t]*[:=][ \t]*(?:"(.*)"|'(.*)'|(.*?(?= #|$)))/gm;

export interface FrontMatter {
  /** The fields whose values are text, each on one line. */
  fields: Partial<Record<string, string>>;
  /** The front matter as it is written, without its marks. */
  source: string;
  /** The text after it, with plain line ends. */
  body: string;
}

export function splitFrontMatter(written: string): FrontMatter {
  const text = withoutControls(written.replace(/^\ufeff/, ""));
  const [whole, mark, source = ""] = FRONT_MATTER.exec(text) ?? [];
  if (!whole || !STARTS_WITH_KEY.test(source)) return { fields: {}, source: "", body: text };
  const entries = (mark === "---" && yamlEntries(source)) || lineEntries(source);
  const texts = entries.flatMap(([key, value]) =>
    typeof value === "string" ? [[key, cleanLine(value)]] : [],
  );
  return { fields: Object.fromEntries(texts), source, body: text.slice(whole.length) };
}

/** Whether the fields keep their page back. Docusaurus gives an `unlisted` page the tag `noindex`. */
export function privacyOf(fields: FrontMatter["fields"]): { draft: boolean; noindex: boolean } {
  const isOn = (name: string): boolean => /^(?:true|yes)$/i.test(fields[name] ?? "");
  return {
    draft: isOn("draft") || /^(?:false|no)$/i.test(fields.published ?? ""),
    noindex: isOn("noindex") || isOn("unlisted") || robotsDirectivesOf(fields.robots ?? "").noindex === true,
  };
}

/** Every value is read as text, so that the title `1.10` keeps its digits. */
function yamlEntries(source: string): [string, unknown][] | undefined {
  try {
    return entriesOf(load(source, { schema: FAILSAFE_SCHEMA }));
  } catch {
    return undefined;
  }
}

/** Reads TOML above its first table, and YAML that does not parse: a slip in one line must not publish a draft. */
function lineEntries(source: string): [string, unknown][] {
  const [top = ""] = source.split(/^\[/m);
  return [...top.matchAll(FIELD_LINE)].map(([, key = "", ...values]) => [key, values.join("")]);
}

import { decodePath } from "../../../core/paths.ts";
import { robotsDirectivesOf } from "../../model/robots-directives.ts";
import type { HeaderRule } from "../../source/site-rules.ts";
import type { PageUrls, RuleSet } from "./rule-set.ts";

/** A header that keeps a page from agents, if its value says so. */
export interface BlockingHeader {
  name: string;
  blocks(value: string): boolean;
}

export const BASIC_AUTH: BlockingHeader = { name: "basic-auth", blocks: (value) => value !== "" };
export const ROBOTS_TAG: BlockingHeader = {
  name: "x-robots-tag",
  blocks: (value) => robotsDirectivesOf(value).noindex === true,
};

/** The rules of a `_headers` file that are about one header. `host` is the site's, if that is known. */
export function headerRules(all: HeaderRule[], header: BlockingHeader, host: string | undefined): RuleSet {
  const rules = all.flatMap((rule) => {
    const adds = rule.adds.some(([name, value]) => name === header.name && header.blocks(value));
    const [, hostPattern, pathPattern = ""] = /^(?:https?:\/\/([^/]*))?(.*)$/.exec(rule.pattern) ?? [];
    const isForHost = !hostPattern || !host || patternOf(hostPattern, "[^.]+").test(host);
    const path = patternOf(decodePath(pathPattern) || "/", "[^/]+");
    // `noindex` for all `*.md` is meant for the twins, and not for pages whose sources are Markdown.
    const isForTwins = header === ROBOTS_TAG && /[*:].*\.md$/.test(pathPattern);
    const matches = ({ main, others, source }: PageUrls): boolean =>
      [main, ...others, isForTwins ? undefined : source].some((url) => url && path.test(decodePath(url)));
    return isForHost && (adds || rule.removes.includes(header.name)) ? [{ rule, adds, matches }] : [];
  });
  return {
    // Rules apply from the top, so the last one that adds or removes the header decides.
    blocks: (page) => rules.findLast(({ matches }) => matches(page))?.adds ?? false,
    withoutRoot(root) {
      const dropped = rules.filter(({ adds, matches }) => adds && matches(root)).map(({ rule }) => rule);
      const rest = all.filter((rule) => !dropped.includes(rule));
      return { rest: headerRules(rest, header, host), dropped: dropped.map(({ pattern }) => pattern) };
    },
  };
}

/** `*` is any text, and `:name` is one `part`. Where the hosts differ, the wider reading is taken. */
function patternOf(pattern: string, part: string): RegExp {
  const source = pattern
    .replace(/\/$/, "")
    .replace(/[.+?^${}()|[\]\\]/g, "\\$&")
    .replace(/:[a-z]\w*/gi, part)
    .replace(/\/\*$|\*+/g, (star) => (star === "/*" ? "(?:/.*)?" : ".*"));
  return new RegExp(`^${source}/?$`, "i");
}

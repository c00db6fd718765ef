/**
 * `robots.txt`, by RFC 9309. The package robots-parser cannot be used: it ends a group at a line that it does not know,
 * and it compares addresses as they are spelt, so it misses rules that count.
 */

export interface RobotsRule {
  allows: boolean;
  /** As it is written. */
  pattern: string;
  /** Counted from 1. */
  line: number;
  /** The text between the pattern's `*`s, in the spelling that is compared. */
  pieces: string[];
}

/** What the file says to one robot. */
export interface RobotsTxt {
  /** The one that takes precedence comes first. */
  rules: RobotsRule[];
  /** In seconds. It is not part of the standard, but many sites give it. */
  crawlDelay?: number;
  sitemaps: string[];
}

/** `agent` is the robot's name in lower case. The groups for `*` count only if no group has that name. */
export function parseRobotsTxt(text: string, agent = "*"): RobotsTxt {
  const sitemaps: string[] = [];
  const byAgent = new Map<string, RobotsTxt>();
  let group = new Set<RobotsTxt>();
  /** The robots in the nearest run of `User-agent` lines. A group may have several runs, each with its own delay. */
  let run: RobotsTxt[] = [];
  let [hasRules, lastKey] = [false, ""];
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const [, name = "", rest = ""] = /^\s*([\w-]+)\s*:([^#]*)/.exec(line) ?? [];
    const [key, value] = [name.toLowerCase(), rest.trim()];
    if (key === "user-agent") {
      if (hasRules) [group, hasRules] = [new Set(), false];
      if (lastKey !== key) run = [];
      const token = /^(?:\*(?!\S)|[a-z_-]+)/.exec(value.toLowerCase())?.[0];
      if (token === agent || token === "*") {
        const robot = byAgent.get(token) ?? { rules: [], sitemaps };
        byAgent.set(token, robot);
        group.add(robot);
        run.push(robot);
      }
    } else if (key === "allow" || key === "disallow") {
      hasRules = true;
      if (value) for (const { rules } of group) rules.push(ruleOf(key === "allow", value, index + 1));
    } else if (key === "crawl-delay" && Number(value) > 0) {
      for (const robot of run) robot.crawlDelay = Number(value);
    } else if (key === "sitemap" && value) sitemaps.push(value);
    lastKey = key || lastKey;
  }
  const robot = byAgent.get(agent) ?? byAgent.get("*") ?? { rules: [], sitemaps };
  robot.rules.sort((a, b) => lengthOf(b) - lengthOf(a) || Number(b.allows) - Number(a.allows));
  return robot;
}

/** The rule that disallows an address, which is given as its path and query. */
export function ruleAgainst(rules: RobotsRule[], address: string): RobotsRule | undefined {
  if (rules.length === 0 || address === "/robots.txt") return undefined;
  const text = comparable(address);
  const rule = rules.find((each) => matchesRule(each, text));
  return rule?.allows ? undefined : rule;
}

function ruleOf(allows: boolean, pattern: string, line: number): RobotsRule {
  const pieces = queryEscaped(pattern.replace(/\$$/, "")).split("*").map(decoded);
  return { allows, pattern, line, pieces };
}

function lengthOf({ pieces, pattern }: RobotsRule): number {
  return Buffer.byteLength(pieces.join("*")) + Number(pattern.endsWith("$"));
}

/** `text` is a decoded address in NFC. A regular expression could take minutes on a pattern with many `*`s. */
export function matchesRule({ pieces, pattern }: RobotsRule, text: string): boolean {
  let end = 0;
  for (const [index, piece] of pieces.entries()) {
    const mustEnd = index === pieces.length - 1 && pattern.endsWith("$");
    const at = text.indexOf(piece, mustEnd ? Math.max(end, text.length - piece.length) : end);
    if (at < 0 || (index === 0 && at > 0)) return false;
    end = at + piece.length;
  }
  return true;
}

/** One spelling for all the ways to write an address: `~` and `%7E`, or `é` as one character or as two. */
function comparable(address: string): string {
  return decoded(queryEscaped(address));
}

/** In a query, `/` and `?` separate nothing, and so are the same as their escapes. */
function queryEscaped(address: string): string {
  return address.replace(/(?<=\?).*/s, (query) => query.replace(/[/?]/g, encodeURIComponent));
}

/** Decodes all escapes but those of `/` and `?`, and those that are not UTF-8. */
function decoded(text: string): string {
  return text
    .replace(/%[\da-f]{2}/gi, (written) => written.toUpperCase())
    .replace(/(?:%(?![23]F)[\dA-F]{2})+/g, (escapes) => {
      const characters = Buffer.from(escapes.replaceAll("%", ""), "hex").toString();
      return characters.includes("\ufffd") ? escapes : characters;
    })
    .normalize("NFC");
}

/** `web.config` of IIS, which counts for its folder and all below it. Paths there ignore case. */
import { DomUtils, parseDocument } from "htmlparser2";
import type { HostRule, RuleFile } from "../../model/site-rule.ts";
import { leadsToSignIn, refuses, regexTest, robotsTagRules, unclear, wildcardTest } from "./patterns.ts";
import { allOf, anyOf, type Condition, conditionOn, not, PROOF, rulesWhere } from "./visitor.ts";

type XmlElement = ReturnType<typeof DomUtils.getElementsByTagName>[number];

/** What one element says: whether the public is refused, and for which of the files in its scope. */
interface IisVerdict {
  list: string;
  isRefused: boolean;
  where?: Condition;
}

export function readWebConfig({ text, folder }: RuleFile): HostRule[] {
  const options = { xmlMode: true, withStartIndices: true, withEndIndices: true };
  return DomUtils.findAll(() => true, parseDocument(text, options).children).flatMap((element) => {
    const start = pathOf(element, folder);
    const scope: Condition = ({ file }) =>
      Number([file, file.replace(/\.html$/, "")].some((each) => `${each}/`.toLowerCase().startsWith(start)));
    const from = element.startIndex ?? 0;
    const describe = (list: string): Omit<HostRule, "matches"> => ({
      list: `IIS ${list}`,
      text: text.slice(from, text.indexOf(">", from) + 1),
      line: text.slice(0, from).split("\n").length,
      // The setting for the longest path decides.
      rank: start.length,
    });
    if (nameOf(element.parent) === "customHeaders" && element.name === "add") {
      const { name, value } = element.attribs;
      const rule = { ...describe("headers"), matches: () => true };
      return robotsTagRules([name, value], rule, { replaces: true }).flatMap((each) =>
        rulesWhere(scope, each),
      );
    }
    return [verdictOf(element, folder) ?? []].flat().flatMap(({ list, isRefused, where = () => 1 }) =>
      rulesWhere(allOf([scope, where]), {
        ...describe(list),
        reason: isRefused ? "restricted" : undefined,
      }),
    );
  });
}

/** The path that an element is about, in lower case and with a final slash. `<location>` narrows the file's folder. */
function pathOf(element: XmlElement, folder: string): string {
  let location: XmlElement["parent"] = element;
  while (location && nameOf(location) !== "location") location = location.parent;
  const parts = `${folder}/${(location as XmlElement | null)?.attribs.path ?? ""}`.split(/[/\\]/);
  const path = parts.flatMap((part) => (/^[.~]?$/.test(part) ? [] : `${part}/`)).join("");
  return path.normalize("NFC").toLowerCase();
}

function verdictOf(element: XmlElement, folder: string): IisVerdict | IisVerdict[] | undefined {
  const { name, attribs, parent } = element;
  const isFalse = (key: string): boolean => /^false$/i.test(attribs[key] ?? "");
  const pathHas = (test: (path: string) => boolean): Condition =>
    conditionOn("/{REQUEST_FILENAME}/", (path) => test(path.toLowerCase()));
  if (/^(?:authorization|ipSecurity|rules)$/.test(name) && attribs.configSource)
    return name === "rules" ? undefined : { list: name, isRefused: true, where: unclear };
  if (name === "authorization" && nameOf(parent) === "security") return urlAuthorization(element);
  if (/^(?:allow|deny)$/.test(name) && nameOf(parent) === "authorization")
    return isForPublic(element) ? { list: "users", isRefused: name === "deny" } : undefined;
  if (name === "anonymousAuthentication" && attribs.enabled)
    return { list: name, isRefused: isFalse("enabled") };
  if (name === "ipSecurity" && attribs.allowUnlisted)
    return { list: name, isRefused: isFalse("allowUnlisted") };
  if (name === "httpRedirect" && attribs.enabled)
    return { list: name, isRefused: !isFalse("enabled") && leadsToSignIn(attribs.destination) };
  if (name === "handlers" && attribs.accessPolicy)
    return { list: name, isRefused: !/read/i.test(attribs.accessPolicy) };
  if (name === "rule" && nameOf(parent) === "rules" && !isFalse("enabled"))
    return rewriteVerdict(element, folder);
  const { segment, sequence, fileExtension } = attribs;
  const part = segment
    ? `/${segment}/`
    : (sequence ?? (isFalse("allowed") && fileExtension && `${fileExtension}/`));
  if (name !== "add" || !part) return undefined;
  return {
    list: "requestFiltering",
    isRefused: true,
    where: pathHas((path) => path.slice(1).includes(part.toLowerCase())),
  };
}

/**
 * IIS's own kind of authorization starts from a rule that allows all. A rule that denies comes first, even one from a
 * folder above, until it is removed by its users or all rules are cleared.
 */
function urlAuthorization(element: XmlElement): IisVerdict[] {
  const rules = DomUtils.findAll((each) => each.name === "clear" || isForPublic(each), element.children);
  const allows = ({ attribs }: XmlElement): boolean => /allow/i.test(attribs.accessType ?? "");
  const denials = ["?", "*"].flatMap((users) => {
    const last = rules.findLast(
      (rule) => rule.name === "clear" || (rule.attribs.users?.includes(users) && !allows(rule)),
    );
    return last ? [{ list: `denied ${users}`, isRefused: last.name === "add" }] : [];
  });
  return rules.length > 0 ? [...denials, { list: "allowed", isRefused: !rules.some(allows) }] : [];
}

/** "?" stands for those who have not signed in, and "*" for all. */
function isForPublic({ attribs: { users = "", verbs } }: XmlElement): boolean {
  return /(?:^|,)\s*[?*]\s*(?:,|$)/.test(users) && /GET|\*/i.test(verbs || "GET");
}

/** A rule of the URL Rewrite module. */
function rewriteVerdict(rule: XmlElement, folder: string): IisVerdict | undefined {
  const all = (name: string): Record<string, string>[] =>
    DomUtils.getElementsByTagName(name, rule).map(({ attribs }) => attribs);
  const { type = "", statusCode, url } = all("action")[0] ?? {};
  const inputs = all("add").filter(({ input, matchType }) => input ?? matchType);
  const needsProof = url && inputs.some(({ input = "" }) => PROOF.test(input));
  if (!(/^abort/i.test(type) || refuses(statusCode) || leadsToSignIn(url) || needsProof)) return undefined;
  const testOf = (pattern = ""): ((text: string) => boolean) =>
    /^(?:wildcard|exact)/i.test(rule.attribs.patternSyntax ?? "")
      ? wildcardTest(pattern)
      : regexTest(pattern, true);
  const signed = (condition: Condition, negate = ""): Condition =>
    /^true$/i.test(negate) ? not(condition) : condition;
  const [match = {}] = all("match");
  const isFor = testOf(match.url);
  const conditions = inputs.map(({ input = "", pattern, matchType = "", negate }) =>
    signed(
      /^is/i.test(matchType) ? () => Number(/file/i.test(matchType)) : conditionOn(input, testOf(pattern)),
      negate,
    ),
  );
  const joined =
    /any/i.test(all("conditions")[0]?.logicalGrouping ?? "") && inputs.length > 0 ? anyOf : allOf;
  const where = allOf([
    signed(({ file }) => Number(isFor(file.slice(folder.length))), match.negate),
    joined(conditions),
  ]);
  return { list: "rewrite", isRefused: true, where };
}

function nameOf(node: XmlElement["parent"]): string | undefined {
  return node && "name" in node ? node.name : undefined;
}

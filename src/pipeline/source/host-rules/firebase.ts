/** `firebase.json`: the files that Firebase Hosting does not upload, and its headers. */
import type { HostRule, RuleFile } from "../../model/site-rule.ts";
import { globMatcher, wholePathGlob } from "../../options/globs.ts";
import { type ConfigFields, itemsOf, parseJson, textsOf } from "./config-data.ts";
import { anyAddress, regexTest, robotsTagRules } from "./patterns.ts";

export function readFirebaseJson({ text, mountIn }: RuleFile): HostRule[] {
  const sites = itemsOf(parseJson(text).hosting);
  // A project may have several sites. If none names our folder, it may yet be copied into any of them.
  const ours = sites.filter((site) => mountIn(site.public));
  return (ours.length > 0 ? ours : sites).flatMap((site, index) => {
    const mount = mountIn(site.public);
    const ignored = textsOf(site.ignore)
      .filter((glob) => !glob.startsWith("!"))
      .map((glob): HostRule => {
        const isIgnored = globMatcher(glob, undefined);
        const matches: HostRule["matches"] = ({ file }) => isIgnored((mount?.slice(1) ?? "") + file);
        return { list: `Firebase ignore ${index}`, reason: "not-deployed", text: glob, matches };
      });
    const headers = itemsOf(site.headers).flatMap((entry) => headerRules(entry, `Firebase headers ${index}`));
    return [...ignored, ...headers.reverse().map((rule) => ({ ...rule, mount }))];
  });
}

function headerRules({ glob, source = glob, regex, headers }: ConfigFields, list: string): HostRule[] {
  const text = String(regex ?? source);
  const matches = anyAddress(
    regex ? regexTest(`^(?:${text.replaceAll("(?P<", "(?<")})$`) : wholePathGlob(text),
  );
  return itemsOf(headers).flatMap(({ key, value }) =>
    robotsTagRules([key, value], { list, text, matches }, { replaces: true }),
  );
}

import type { HostRule, RuleFile } from "../../model/site-rule.ts";

/** `.assetsignore` of Cloudflare, `.vercelignore` and `.surgeignore`. All have the form of `.gitignore`. */
export async function readIgnoreFile({ text }: RuleFile): Promise<HostRule[]> {
  const { default: ignore } = await import("ignore");
  const lines = text.normalize("NFC").split("\n");
  const all = ignore().add(lines);
  return lines.flatMap((line, index): HostRule[] => {
    if (!line.trim() || /^[#!]/.test(line)) return [];
    const own = ignore().add(line);
    // Only all lines together tell whether one with "!" takes the file back.
    const matches: HostRule["matches"] = ({ file }) => own.ignores(file) && all.ignores(file);
    return [{ list: "not uploaded", reason: "not-deployed", text: line, line: index + 1, matches }];
  });
}

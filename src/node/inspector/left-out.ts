import type { LeftOut } from "../../browser/inspector/server-data.ts";
import { messageOf } from "../../core/failure.ts";
import { listedPages } from "../../core/reader/page-list.ts";
import type { LeftOutReason } from "../../pipeline/entry.ts";
import { build, fileAt, loadConfig, mirrorOptionsOf, scanFolder } from "../../pipeline/entry.ts";
import { sourceOf } from "../open-site.ts";

const REASONS: Record<LeftOutReason | "unknown", [title: string, explanation: string]> = {
  unknown: [
    "Not in this build",
    "A flag such as --exclude left them out, or they were added or changed since the build.",
  ],
  unreadable: [
    "Unreadable",
    "Too large, nested too deep or not to be opened. The build's warning says which.",
  ],
  noindex: [
    "Marked noindex",
    'To publish one all the same, add <meta name="sitehand:searchable" content="true">.',
  ],
  "robots-txt": ["Disallowed in robots.txt", 'To publish them all the same, set "siteRules" to false.'],
  "noindex-header": ["Marked noindex by a header", 'To publish them all the same, set "siteRules" to false.'],
  "basic-auth": ["Behind a password", "A rule of the host gives them Basic-Auth."],
  restricted: ["Restricted", "A rule of the host asks for a login, or refuses them."],
  "not-deployed": ["Not deployed", "A file such as .assetsignore keeps them from being uploaded."],
  draft: [
    "Drafts",
    'They have <meta name="sitehand:draft" content="true">, or are in drafts/ and nothing links to them.',
  ],
  "hidden-version": ["In a hidden version", 'The "versions" option hides them.'],
  excluded: ["Excluded", 'The "include" or "exclude" option leaves them out.'],
  empty: ["Empty", "They have no title and no text."],
  symlink: ["Symbolic links", "A build follows no link."],
  listing: ["Listings", "Tag, archive and other pages that only list posts."],
  generated: ["Search and index pages", "The generator made them, and they have no text of their own."],
  redirect: ["Redirects", "They only lead to another page."],
  "not-found": ["404 pages", "A host sends them for an address that does not exist."],
};

/**
 * The pages in `dir` that its build did not publish. No file of a site may name them, so their reasons come from
 * a dry run, as do the warnings. That cannot know the flags of the real build, so the data on disk decides which
 * pages are meant.
 */
export async function leftOutOf(dir: string, config: string | undefined): Promise<LeftOut> {
  const { reader, read } = sourceOf(dir);
  const { files, pages, linkedPages } = scanFolder(dir);
  const [{ site }, listed] = await reader.withSnapshot(
    read,
    new AbortController().signal,
    async (snapshot) => [snapshot.manifest, await listedPages(snapshot)] as const,
  );
  const mirrored = new Map(
    Object.entries(mirrorOptionsOf(dir).pageUrls ?? {}).map(([file, path]) => [path, file]),
  );
  const published = new Set(listed.map(({ path }) => mirrored.get(path) ?? fileAt(path, files)));
  const unpublished = [...pages, ...linkedPages].filter((file) => !published.has(file));
  const reasons = new Map<string, LeftOutReason>();
  let messages: Pick<LeftOut, "warnings" | "notices" | "problem">;
  try {
    const report = await build({ ...(await loadConfig(config)), dir, dryRun: true, strict: false });
    for (const { file, reason } of report.leftOut) reasons.set(file, reason);
    messages = { warnings: report.warnings, notices: report.notices };
  } catch (error) {
    const problem = `The reasons and the warnings are unknown, as a dry run failed: ${messageOf(error)}`;
    messages = { warnings: [], notices: [], problem };
  }
  // The real build keeps some of its warnings in the manifest.
  for (const warning of site.warnings ?? []) {
    if (!messages.warnings.some(({ code }) => code === warning.code))
      messages.warnings.push({
        ...warning,
        message: "The last build gave this warning. sitehand check says what to do.",
      });
  }
  const groups = Object.entries(REASONS).map(([reason, [title, explanation]]) => ({
    title,
    explanation,
    files: unpublished.filter((file) => (reasons.get(file) ?? "unknown") === reason),
  }));
  return { groups: groups.filter((group) => group.files.length > 0), ...messages };
}

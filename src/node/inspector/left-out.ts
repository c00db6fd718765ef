/** Says in words why a build left a page out, or kept it out of searches. */
import type { LeftOut, PageStanding, ReasonGroup } from "../../browser/inspector/server-data.ts";
import { decodePath } from "../../core/paths.ts";
import { type BuildReport, fileAt, type LeftOutReason } from "../../pipeline/entry.ts";
import type { InspectedBuild } from "./inspected-build.ts";

type Reasons<Reason extends string> = Record<Reason, [title: string, explanation: string]>;

type UnlistedReason = NonNullable<BuildReport["unlisted"]>[number]["reason"];

const LEFT_OUT: Reasons<LeftOutReason> = {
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

const UNSEARCHED: Reasons<UnlistedReason | "deprecated"> = {
  unlisted: ["Unlisted", 'The "unlisted" option names them.'],
  canonical: ["Copies, by their canonical link", "A search finds the page that the link names."],
  "same-text": ["Copies, by their text", "A search finds the other page that has the same text."],
  "joins-pages": ["Joined pages", "They hold the text of other pages, which a search finds."],
  "source-listing": ["Source listings", "The generator made them from code that other pages document."],
  "member-index": ["Member indexes", "They only list names that other pages document."],
  preview: ["Previews", "They are in a preview of the site, and a search finds the site itself."],
  deprecated: ["In a deprecated version", 'A search finds them only if its "version" input names theirs.'],
};

export function leftOutOf(build: InspectedBuild): LeftOut {
  const { report, problem } = build;
  const { warnings, notices, leftOut } = report;
  const [groups, unsearched] = [groupsOf(leftOut, LEFT_OUT), groupsOf(unsearchedOf(build), UNSEARCHED)];
  return { groups, unsearched, warnings, notices, problem };
}

/** `path` is a site path, and may have a query or an anchor. */
export function standingOf(path: string, build: InspectedBuild): PageStanding {
  const file = fileOf(path, build);
  const leftOut = build.report.leftOut.find((page) => page.file === file);
  if (leftOut) return { file, reason: `Left out: ${LEFT_OUT[leftOut.reason].join(". ")}` };
  const unsearched = unsearchedOf(build).find((page) => page.file === file);
  if (!unsearched) return { file };
  const original = unsearched.original ? ` That is ${unsearched.original}.` : "";
  return { file, reason: `Not found by a search: ${UNSEARCHED[unsearched.reason].join(". ")}${original}` };
}

/** The file of a page that the build saw. */
export function fileOf(path: string, { report, options }: InspectedBuild): string | undefined {
  const page = path.replace(/#(?!\/).*/s, "");
  const files = new Set([...report.pages, ...report.leftOut].map(({ file }) => file));
  // A mirror's files are not named as its addresses are.
  const known = [
    ...report.pages.map(({ file, path }) => [file, path]),
    ...Object.entries(options.pageUrls ?? {}),
  ];
  return (
    known.find(([, each = ""]) => decodePath(each) === decodePath(page))?.[0] ??
    fileAt(page.replace(/\?.*/s, ""), files)
  );
}

function unsearchedOf({
  report,
  manifest,
}: InspectedBuild): { file: string; reason: keyof typeof UNSEARCHED; original?: string }[] {
  const deprecated = manifest.groups
    .filter(({ status }) => status === "deprecated")
    .map(({ version }) => version);
  const old = report.pages.filter(({ version }) => deprecated.includes(version));
  return [...(report.unlisted ?? []), ...old.map(({ file }) => ({ file, reason: "deprecated" as const }))];
}

function groupsOf<Reason extends string>(
  pages: { file: string; reason: Reason }[],
  reasons: Reasons<Reason>,
): ReasonGroup[] {
  return Object.entries<[string, string]>(reasons)
    .map(([reason, [title, explanation]]) => ({
      title,
      explanation,
      files: pages.filter((page) => page.reason === reason).map(({ file }) => file),
    }))
    .filter(({ files }) => files.length > 0);
}

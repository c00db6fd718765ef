import { counted } from "../core/text.ts";
import type { BuildReport, LeftOutReason } from "../pipeline/entry.ts";

const REASONS: Record<LeftOutReason, string> = {
  noindex: "noindex page",
  "robots-txt": "robots.txt-disallowed page",
  "noindex-header": "noindex-header page",
  "basic-auth": "password-protected page",
  restricted: "restricted page",
  "not-deployed": "undeployed page",
  draft: "draft",
  "hidden-version": "hidden-version page",
  excluded: "excluded page",
  "not-found": "404 page",
  redirect: "redirect",
  generated: "search or index page",
  listing: "listing",
  empty: "empty page",
  unreadable: "unreadable page",
  symlink: "symbolic link",
};

/** What a build did, and what to try next. */
export function summaryOf(report: BuildReport, dir: string): string {
  const { title, pages, leftOut, bytes, tools } = report;
  const reasons = Object.entries(REASONS).flatMap(([reason, label]) => {
    const count = leftOut.filter((page) => page.reason === reason).length;
    return count > 0 ? [counted(count, label)] : [];
  });
  const folder = /^[\w./-]+$/.test(dir) ? dir : `'${dir.replaceAll("'", "'\\''")}'`;
  const search = tools.find((name) => /search_(?:documentation|posts)$/.test(name));
  const input = search?.endsWith("posts") ? "keyword" : "query";
  const added = Object.entries({ twins: bytes.twins, "llms*.txt": bytes.llms, "data and code": bytes.data })
    .filter(([, count]) => count > 0)
    .map(([kind, count]) => `${size(count)} of ${kind}`);
  return [
    `${title}: agents can read ${counted(pages.length, "page")}.`,
    ...(reasons.length > 0 ? [`  Left out  ${reasons.join(", ")} (--dry-run lists them)`] : []),
    `  Tools     ${tools.join(", ") || "none"}`,
    `  Added     ${added.join(", ")}`,
    "",
    "Try it:",
    ...(search ? [`  npx sitehand call ${folder} ${search} '{"${input}": "your question"}'`] : []),
    `  npx sitehand serve ${folder}`,
  ].join("\n");
}

/** What a build would do, page by page. */
export function dryRunListing(report: BuildReport): string {
  const { pages, unlisted = [], leftOut, edited, written, removed } = report;
  const notes = new Map(
    unlisted.map(({ file, reason, original }) => [
      file,
      `  (not listed: ${reason}${original ? `, see ${original}` : ""})`,
    ]),
  );
  const list = (heading: string, lines: string[]): string[] => [
    `${heading}:`,
    ...lines.map((line) => `  ${line.replaceAll("\n", "\\u000a")}`),
    "",
  ];
  return [
    ...list(
      `Would publish ${counted(pages.length, "page")}`,
      pages.map(({ file, title }) => `${file}  ${title}${notes.get(file) ?? ""}`),
    ),
    ...list(
      `Would leave out ${counted(leftOut.length, "page")}`,
      leftOut.map(({ file, reason }) => `${file}  (${REASONS[reason]})`),
    ),
    ...list(`Would edit ${counted(edited.length, "page")}`, edited),
    `Would write ${counted(written.length, "file")} and remove ${removed.length}. Nothing was changed.`,
  ].join("\n");
}

export function size(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} KB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

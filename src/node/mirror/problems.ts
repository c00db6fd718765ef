import type { BuildReport } from "../../pipeline/entry.ts";
import type { FetchReport } from "./model/report.ts";

const MAX_FAILURES_SHOWN = 20;

/** What the user should know about a run, as lines for stderr. */
export function problemsOf({
  failed,
  limits,
  notes,
  build,
}: FetchReport & { build?: BuildReport }): string[] {
  const failures = failed
    .slice(0, MAX_FAILURES_SHOWN)
    .map(({ url, reason, kept }) => `failed: ${url} (${reason}${kept ? "; the earlier copy stays" : ""})`);
  const more = failed.length - failures.length;
  return [
    ...notes.map((note) => `note: ${note}`),
    ...failures,
    ...(more > 0 ? [`failed: ${more} more ("sitehand mirror --json" lists them)`] : []),
    ...limits.map(({ message }) => `warning: ${message}`),
    ...(build ? warningsOf(build) : []),
  ];
}

export function warningsOf({ warnings }: BuildReport): string[] {
  return warnings.map(({ code, message }) => `warning (${code}): ${message}`);
}

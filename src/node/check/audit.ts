import type { Read } from "../../core/reader/read.ts";
import type { Findings } from "./findings.ts";
import type { CheckedHost, CheckedResponse } from "./host.ts";
import type { CheckReport, FindingCode } from "./report.ts";

/** What all checks of one run share. */
export interface Audit {
  host: CheckedHost;
  findings: Findings;
  checked: CheckReport["checked"];
}

/** Whether the host gave what was asked for. If not, that is a finding with this code. */
export function expectServed(
  audit: Audit,
  address: string,
  answer: CheckedResponse,
  code: FindingCode,
): boolean {
  const { status, problem, isAway } = answer;
  // 403 is not among these, as object stores also say it of a missing file.
  const cause = isAway ? "redirects-away" : status === 401 || status === 429 ? "host-refuses" : code;
  if (problem) audit.findings.add(cause, audit.host.name(address), problem);
  return !problem;
}

/** Reads the site's files for its tools, without leaving the host. */
export function readerOf(host: CheckedHost): Read {
  return async (path, { version }) => {
    const { status, headers, problem, body } = await host.get(version ? `${path}?v=${version}` : path);
    return problem
      ? new Response(null, { status: status >= 400 && status < 600 ? status : 404, headers })
      : new Response(body);
  };
}

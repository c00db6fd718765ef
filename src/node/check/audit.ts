import type { Read } from "../../core/reader/read.ts";
import type { Findings } from "./findings.ts";
import type { Answer, Host } from "./host.ts";
import type { CheckReport, FindingCode } from "./report.ts";

/** What all checks of one run share. */
export interface Audit {
  host: Host;
  findings: Findings;
  checked: CheckReport["checked"];
}

/** Whether the host gave what was asked for. If not, that is a finding with this code. */
export function expectServed(audit: Audit, address: string, answer: Answer, code: FindingCode): boolean {
  const { problem, isAway } = answer;
  if (problem) audit.findings.add(isAway ? "redirects-away" : code, audit.host.name(address), problem);
  return !problem;
}

/** Reads the site's files for its tools, without leaving the host. */
export function readerOf(host: Host): Read {
  return async (path, { version }) => {
    const { problem, body } = await host.get(version ? `${path}?v=${version}` : path);
    return problem ? new Response(null, { status: 404 }) : new Response(body);
  };
}

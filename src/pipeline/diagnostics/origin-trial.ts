import type { BuildReport } from "../model/report.ts";
import type { Settings } from "../options/settings.ts";

/** A token is a version, a signature and a length, and then JSON. */
const PAYLOAD_START = 1 + 64 + 4;

/** A browser ignores an expired token without a word, so visitors lose the tools and nobody notices. */
export function originTrialWarnings({ originTrial }: Settings): BuildReport["warnings"] {
  return [originTrial || []].flat().flatMap((token) => {
    const payload = Buffer.from(token, "base64").toString("utf8", PAYLOAD_START);
    const expiry = new Date(1000 * Number(/"expiry":\s*(\d+)/.exec(payload)?.[1]));
    if (!(expiry.getTime() < Date.now())) return [];
    const day = expiry.toISOString().slice(0, 10);
    const message = `The origin-trial token that starts with ${token.slice(0, 8)} expired on ${day}, so browsers ignore it. Renew it, or remove it.`;
    return [{ code: "origin-trial-expired", message }];
  });
}

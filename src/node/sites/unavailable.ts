import { catalogueFor } from "../../core/catalogues.ts";
import { Failure, messageOf } from "../../core/failure.ts";
import { fill } from "../../core/messages/fill.ts";
import { StillMirroring } from "./mirrored-site.ts";

/** Why a site could not be opened, for an agent. */
export function whyUnavailable(site: string, error: unknown, lang: string): string {
  const { sites, errors } = catalogueFor(lang);
  if (error instanceof StillMirroring) {
    const { stage, done, total } = error.progress;
    return fill(stage === "fetching" ? sites.fetching : sites.building, { site, done, total });
  }
  const reason = error instanceof Failure ? fill(errors[error.key], error.values) : messageOf(error);
  return fill(sites.unavailable, { site, reason });
}

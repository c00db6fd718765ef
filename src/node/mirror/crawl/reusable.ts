import type { FetchRun } from "../fetch/fetch-run.ts";
import type { Visit } from "../folder/state.ts";
import { keyOf } from "../folder/store.ts";
import { REQUESTS_IN_FLIGHT } from "../model/limits.ts";

/**
 * The visits that a run takes over without asking again. With `missing`, which are the addresses that the last run
 * failed for, that is all the rest of the mirror. Otherwise it is what an interrupted first run had got.
 */
export function reusableVisits(run: FetchRun, missing: string[] | undefined): Map<string, Visit> {
  const failed = new Set(missing);
  const visits = missing
    ? [...run.store.saved.values()].filter(({ url, noindex }) => !failed.has(url) && !noindex)
    : aboveSuspicion(run);
  return new Map(visits.map((visit) => [keyOf(visit), visit]));
}

/** The interrupted run never looked at its answers together, so what may be a stand-in is asked for again. */
function aboveSuspicion({ store: { interrupted }, readings }: FetchRun): Visit[] {
  const counts = new Map<string | undefined, number>();
  const visits = [...new Map(interrupted.map((visit) => [keyOf(visit), visit])).values()];
  for (const look of visits.map((visit) => readings.lookOf(visit)))
    counts.set(look?.wording, (counts.get(look?.wording) ?? 0) + 1);
  const last = interrupted.slice(-REQUESTS_IN_FLIGHT);
  return visits.filter((visit) => {
    const look = readings.lookOf(visit);
    return counts.get(look?.wording) === 1 && !(look?.isNotice && last.includes(visit));
  });
}

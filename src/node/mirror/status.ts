/** What an agent must know of a mirror, so that it does not take a missing or old page for the truth. */
import { statSync } from "node:fs";
import { join } from "node:path";
import type { MirrorStatus } from "../../core/calls/site.ts";
import { clip, counted } from "../../core/text.ts";
import { MIRROR_STATE } from "../../pipeline/entry.ts";
import { type MirrorState, readState } from "./folder/state.ts";
import { DEFAULT_MAX_AGE_HOURS } from "./model/limits.ts";

const HOUR_MS = 60 * 60 * 1000;

/** This is in every reply, so a cause is cut short. */
const MAX_CAUSE_CHARS = 140;

type StatusFacts = Pick<MirrorState, "built" | "missing" | "reached" | "refreshError">;

/** A large mirror's state takes a while to read, so that is done again only when it has changed. */
const known = new Map<string, { stamp: string; facts: StatusFacts }>();

/** `undefined` if the mirror in `dir` is whole and up to date, or is of a folder, or if `dir` is no mirror. */
export function mirrorStatusOf(dir: string): MirrorStatus | undefined {
  const { built, missing, reached = [], refreshError } = factsOf(dir);
  if (!built) return undefined;
  const hours = (Date.now() - built.at) / HOUR_MS;
  const lacking = missing?.filter(({ kept }) => !kept) ?? [];
  const older = missing?.filter(({ kept }) => kept) ?? [];
  const partial = [
    lacking[0] && `${counted(lacking.length, "page")} could not be fetched (${cause(lacking[0].reason)})`,
    // Release 0.2 noted only that some had failed.
    !missing && !built.isWhole && "some pages could not be fetched",
    reached.length > 0 && "the fetch stopped at a limit",
  ].filter(Boolean);
  const outOfDate = [
    older[0] && `${counted(older.length, "page")} could not be refreshed (${cause(older[0].reason)})`,
    refreshError && `the last refresh failed (${cause(refreshError.replace(/(?:;|, as happens) .*/s, ""))})`,
  ].filter(Boolean);
  const isOld = outOfDate.length > 0 || hours > DEFAULT_MAX_AGE_HOURS;
  if (partial.length === 0 && !isOld) return undefined;
  const causes = [...partial, ...outOfDate].join(", and ");
  const outcome = [partial.length > 0 && "have pages that it lacks", isOld && "have changed"].filter(Boolean);
  return {
    ...(partial.length > 0 && { partial: true }),
    ...(isOld && { outOfDate: true }),
    fetched: new Date(built.at).toISOString().replace(/\.\d+/, ""),
    message: `This is a copy of the site from ${ageOf(hours)} ago${causes && `: ${causes}`}. The site may ${outcome.join(", and may ")}.`,
  };
}

function factsOf(dir: string): StatusFacts {
  const stats = statSync(join(dir, MIRROR_STATE), { throwIfNoEntry: false });
  const stamp = `${stats?.ino} ${stats?.mtimeMs} ${stats?.size}`;
  if (known.get(dir)?.stamp !== stamp) {
    const { addresses, built, missing, reached, refreshError } = readState(dir) ?? {};
    known.set(dir, { stamp, facts: addresses ? { built, missing, reached, refreshError } : {} });
  }
  return known.get(dir)?.facts ?? {};
}

function cause(text: string): string {
  return clip(text, MAX_CAUSE_CHARS);
}

function ageOf(hours: number): string {
  if (hours < 1) return counted(Math.max(1, Math.round(hours * 60)), "minute");
  return hours < 48 ? counted(Math.round(hours), "hour") : counted(Math.round(hours / 24), "day");
}

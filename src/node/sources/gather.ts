/** Makes one set of tools of the sources that a command was given. */
import { messageOf, SitehandError } from "../../core/failure.ts";
import type { ServedSite } from "../../mcp/server.ts";
import { explainFailure } from "../open-site.ts";
import { Project } from "../project/project.ts";
import { BuiltSite, type Member } from "../sites/member.ts";
import { MirroredSite, type MirrorSettings } from "../sites/mirrored-site.ts";
import { oneSite } from "../sites/one-site.ts";
import { severalSites } from "../sites/several-sites.ts";
import type { GivenSource, GivenSources } from "./given.ts";

export interface GatherSettings extends MirrorSettings {
  /** Whether a site that has no build is mirrored. */
  mirrors: boolean;
}

export interface GatheredSources {
  site: ServedSite;
  members: Member[];
  project?: Project;
  /** For each member, its first opening, which waits as long as that takes. Its error is for the user. */
  openings: Promise<unknown>[];
}

/** A source that cannot be used is reported by the tools. It ends the command only if no other is left. */
export async function gatherSources(given: GivenSources, settings: GatherSettings): Promise<GatheredSources> {
  const { signal, log } = settings;
  const project = given.project === undefined ? undefined : new Project(given.project, signal, log);
  await project?.refresh();
  const errors: unknown[] = [];
  const members = given.sources.map((source) =>
    Object.assign(memberFor(source, settings, errors), { name: source.name }),
  );
  if (!project && errors.length === members.length) throw joinedError(errors);
  const openings = members.map((member) =>
    member.open(signal, Number.POSITIVE_INFINITY).catch((error: unknown) => {
      throw explainFailure(member.location, error);
    }),
  );
  const [only, second] = members;
  const site = only && !only.name && !second && !project ? oneSite(only) : severalSites(members, project);
  return { site, members, project, openings };
}

function memberFor({ location }: GivenSource, settings: GatherSettings, errors: unknown[]): Member {
  try {
    return settings.mirrors ? new MirroredSite(location, settings) : new BuiltSite(location);
  } catch (error) {
    errors.push(error);
    return { location, manifest: undefined, open: () => Promise.reject(error) };
  }
}

export function joinedError(errors: unknown[]): Error {
  return new SitehandError(errors.map(messageOf).join("\n"));
}

/** The sources that a user names, on the command line and in a config file. */
import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { loadSources } from "../../pipeline/entry.ts";
import { isWebUrl } from "../open-site.ts";

export interface GivenSource {
  /** A URL, a folder or a file. */
  location: string;
  name?: string;
}

export interface GivenSources {
  /** The folder whose installed packages are sources too. */
  project?: string;
  sources: GivenSource[];
}

const NAMED = /^([\p{L}\p{N}@_][\p{L}\p{N}@_./-]*)=(.+)$/su;

/** `hono=https://hono.dev/llms-full.txt`. A file that has "=" in its own name is that file. */
export function sourceIn(argument: string): GivenSource {
  const [, name, location] = (!existsSync(argument) && NAMED.exec(argument)) || [];
  return location ? { name, location } : { location: argument };
}

/** With `project`, the first path that has no name is the project, and without one the current folder is. */
export async function givenSources(
  args: string[],
  { project, config }: { project?: boolean; config?: string },
): Promise<GivenSources> {
  const typed = args.map(sourceIn);
  const folder = project ? typed.find(({ name, location }) => !name && !isWebUrl(location)) : undefined;
  // No config file is looked for, so that opening someone's repository runs and fetches nothing.
  const configured = Object.entries(config === undefined ? {} : await loadSources(config))
    .filter(([name]) => !typed.some((each) => each.name === name))
    .map(([name, location]) => ({
      name,
      location: isWebUrl(location) ? location : resolve(dirname(config ?? ""), location),
    }));
  const keyOf = ({ name, location }: GivenSource): string =>
    `${name} ${isWebUrl(location) ? location.replace(/\/$/, "") : resolve(location)}`;
  const sources = [...typed.filter((each) => each !== folder), ...configured];
  return {
    project: project ? (folder?.location ?? ".") : undefined,
    sources: [...new Map(sources.map((each) => [keyOf(each), each])).values()],
  };
}

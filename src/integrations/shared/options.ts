import type { BuildOptions, Options } from "../../pipeline/entry.ts";
import { checkConfig, loadConfig } from "../../pipeline/entry.ts";

/** What a generator knows of its site. */
export interface GeneratorFacts
  extends Pick<Options, "site" | "base" | "title" | "lang" | "versions" | "cleanUrls"> {
  /** The project's folder. */
  root: string;
  /** The folder that the site is built into. */
  dir: string;
}

/** The integration's own options win over the config file, which wins over the generator. */
export async function optionsFor(facts: GeneratorFacts, given: Options): Promise<BuildOptions> {
  const { root, dir, base, ...known } = facts;
  const owners = {
    ...defined(await configNear(root)),
    ...defined(checkConfig(given, "the options of the sitehand integration")),
  };
  // A path in the owner's `site` is a base too.
  const siteSetsBase = owners.site !== undefined && new URL(owners.site).pathname !== "/";
  return { ...known, base: siteSetsBase ? undefined : base, ...owners, dir };
}

/** The config file of the project's folder or, as for the command, of the working directory. */
async function configNear(root: string): Promise<Options> {
  const config = await loadConfig(undefined, root);
  return Object.keys(config).length > 0 ? config : loadConfig(undefined);
}

function defined(options: Options): Options {
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
}
